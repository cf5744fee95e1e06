// Shades a star as a soft, round spot. Step 06k builds this.
#include "colour.glsl"

uniform bool linear;
in float brightness;
out vec4 pixel;

void main() {
    vec2 from_middle = 2.0 * gl_PointCoord - 1.0;
    float spot = pow(max(1.0 - dot(from_middle, from_middle), 0.0), 5.0);
    vec3 light = brightness * spot * vec3(0.9, 0.95, 1.0);
    pixel = vec4(linear ? light : srgb_from_linear(light), 1.0);
}

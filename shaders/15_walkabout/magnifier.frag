// Inside a circle, draws each of a picture's pixels as a square of many.
#include "colour.glsl"

uniform sampler2D picture;
uniform vec2 centre;  // in pixels

out vec4 pixel;

void main() {
    const float power = 8.0, rim_pixels = 3.0;
    ivec2 size = textureSize(picture, 0);
    vec2 offset = gl_FragCoord.xy - centre;
    float inside = 0.3 * float(size.y) - length(offset);
    if (inside < 0.0) discard;
    ivec2 texel = clamp(ivec2(floor(centre + offset / power)), ivec2(0), size - 1);
    pixel = vec4(inside < rim_pixels ? vec3(1.0) : srgb_from_linear(texelFetch(picture, texel, 0).rgb), 1.0);
}

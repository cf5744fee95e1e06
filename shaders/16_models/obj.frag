// A picture, lit from one side.
#include "colour.glsl"
#include "lights.glsl"

uniform sampler2D coat;
in vec3 normal;
in vec2 uv;
out vec4 pixel;

void main() {
    const vec3 to_light = vec3(0.48, 0.64, 0.6);
    float light = 0.2 + 0.8 * facing(normalize(normal), to_light);
    pixel = vec4(srgb_from_linear(light * texture(coat, uv).rgb), 1.0);
}

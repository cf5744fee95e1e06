#include "colour.glsl"
#include "levels.glsl"

in vec2 uv;
in float facing;
out vec4 pixel;

void main() {
    vec3 light = linear_from_srgb(level_colour) * (0.2 + 0.75 * abs(facing)) * (1.0 - 0.85 * outline(uv));
    pixel = vec4(srgb_from_linear(light), 1.0);
}

#include "levels.glsl"

in vec2 uv;
out vec4 pixel;

void main() {
    float shade = 0.8 + 0.2 * mod(floor(uv.x) + floor(uv.y), 2.0);
    pixel = vec4(level_colour * shade * (1.0 - 0.6 * outline(abs(2.0 * fract(0.5 * uv) - 1.0))), 1.0);
}

// Slabs in two shades, as a GPU with fewer bits in its floats would draw them.
#include "colour.glsl"
#include "outline.glsl"

uniform int bits;
in vec2 uv;
out vec4 pixel;

// A float's last 23 bits are its digits. This clears all but the first few of them.
vec2 shortened(vec2 value) {
    return uintBitsToFloat(floatBitsToUint(value) & (0xFFFFFFFFu << (23 - bits)));
}

void main() {
    const vec3 stone = vec3(0.06, 0.58, 0.68);
    vec2 slabs = shortened(uv);
    float shade = 0.62 + 0.38 * mod(floor(slabs.x) + floor(slabs.y), 2.0);
    pixel = vec4(srgb_from_linear(stone * shade * (1.0 - 0.85 * outline(slabs))), 1.0);
}

// The `compute` method: no vertices and no rasteriser, only a function that reads and writes memory.
#include "particle.glsl"

layout(local_size_x = 128) in;
layout(binding = 0, rg32f) uniform restrict imageBuffer particles;
layout(binding = 1, r32ui) uniform restrict uimage2D stamps;  // positive floats sort as their bits do

void store(int index, vec2 moved, Mark mark) {
    uint grain = floatBitsToUint(dust_stamp());
    if (index >= count) return;
    imageStore(particles, index, vec4(moved, 0.0, 0.0));
    // Particles race for a pixel. Streaks settle it by keeping the largest; dust all writes the same number anyway.
#if STREAKS
    for (int corner = 0; corner < 4; ++corner) {
        vec2 pixel = floor(mark.middle - 0.5) + vec2(corner & 1, corner >> 1);
        imageAtomicMax(stamps, ivec2(pixel), floatBitsToUint(streak_stamp(mark, pixel + 0.5)));
    }
#else
    imageStore(stamps, ivec2(floor(mark.middle)), uvec4(grain));
#endif
}

// With two particles in hand, the processor has work to do while it waits for the other one's wind.
void main() {
    int first = 2 * int(gl_GlobalInvocationID.x);
    int second = first + 1;
    vec2 a = imageLoad(particles, first).xy;
    vec2 b = imageLoad(particles, second).xy;
    Mark mark_a = live(first, a);
    Mark mark_b = live(second, b);
    store(first, a, mark_a);
    store(second, b, mark_b);
}

// The `compute` method: no vertices and no rasteriser, only a function that reads and writes memory.
#include "particle.glsl"

layout(local_size_x = 128) in;
layout(binding = 0, r32f) uniform restrict imageBuffer points;  // x, y, z, x, y, z...
layout(binding = 1, r32ui) uniform restrict uimage2D stamps;    // positive floats sort as their bits do

vec3 load(int index) {
    return vec3(imageLoad(points, 3 * index).x, imageLoad(points, 3 * index + 1).x, imageLoad(points, 3 * index + 2).x);
}

void store(int index, vec3 point, Mark mark) {
    if (index >= count) return;
    for (int axis = 0; axis < 3; ++axis) imageStore(points, 3 * index + axis, vec4(point[axis]));
    // Particles race for a pixel. Streaks settle it by keeping the largest; dust all writes the same number anyway.
#if STREAKS
    for (int corner = 0; corner < 4; ++corner) {
        vec2 pixel = floor(mark.middle - 0.5) + vec2(corner & 1, corner >> 1);
        imageAtomicMax(stamps, ivec2(pixel), floatBitsToUint(streak_stamp(mark, pixel + 0.5)));
    }
#else
    imageStore(stamps, ivec2(floor(mark.middle)), uvec4(floatBitsToUint(dust_stamp())));
#endif
}

// With two particles in hand, the processor has work to do while it waits for the other one's wind.
void main() {
    int first = int(256u * gl_WorkGroupID.x + gl_LocalInvocationID.x);
    int second = first + 128;
    vec3 a = load(first);
    vec3 b = load(second);
    Mark mark_a = live(first, a);
    Mark mark_b = live(second, b);
    store(first, a, mark_a);
    store(second, b, mark_b);
}

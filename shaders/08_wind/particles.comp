// Moves one particle and stamps it: no vertices and no rasteriser, only a function that reads and writes memory.
#include "particle.glsl"
#include "streak.glsl"

layout(local_size_x = 512) in;
layout(binding = 0, rgba32f) uniform imageBuffer particles;
layout(binding = 1, r32ui) uniform uimage2D stamps;

void stamp_streak(vec4 path, float strength) {
    for (int i = 0; i < 4; ++i) {
        vec2 pixel = nearest_corner(path) - vec2(i % 2, i / 2);
        float stamp = back_dated(strength * coverage(path, pixel + 0.5));
        imageAtomicMax(stamps, ivec2(pixel), floatBitsToUint(stamp));
    }
}

void main() {
    int index = int(gl_GlobalInvocationID.x);
    if (teams * index + team >= count) return;
    vec3 from;
    vec4 moved = live(index, imageLoad(particles, index), from);
    imageStore(particles, index, moved);
    if (from.z < 0.0) return;
#ifdef DUST
    imageStore(stamps, ivec2(floor(from.xy)), uvec4(floatBitsToUint(stamp_now())));
#else
    vec4 path = vec4(from.xy, pixel_of(moved.xyz).xy);
    stamp_streak(path, streak_strength(index, moved.w, path, from.z));
#endif
}

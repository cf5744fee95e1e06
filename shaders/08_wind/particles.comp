// Moves one particle and stamps it: no vertices and no rasteriser, only a function that reads and writes memory.
#include "images.glsl"
#include "particle.glsl"
#include "streak.glsl"

void stamp_streak(vec4 path, float strength) {
    for (int i = 0; i < 4; ++i) {
        vec2 pixel = nearest_corner(path) - vec2(i % 2, i / 2);
        float stamp = back_dated(strength * coverage(path, pixel + 0.5));
        imageAtomicMax(stamps, ivec2(pixel), floatBitsToUint(stamp));
    }
}

void main() {
    int index = int(gl_GlobalInvocationID.x);
    vec3 from;
    vec4 moved = live(index, imageLoad(particles, index), from);
    imageStore(particles, index, moved);
    vec4 path = vec4(from.xy, pixel_of(moved.xyz).xy);
    if (index < count && from.z >= 0.0) stamp_streak(path, streak_strength(index, moved.w, path, from.z));
}

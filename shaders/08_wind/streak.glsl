// The soft line that a particle leaves in one step. A path has the pixel where the step starts, then where it ends.
#include "hash.glsl"
#include "stamp.glsl"

// The stamp whose freshness is `strength`.
float back_dated(float strength) {
    return (now_seconds + log2(max(strength, 1e-4)) * trail_seconds / halvings) / stamp_period_seconds;
}

// 1 on the path, and 0 a pixel away from it.
float coverage(vec4 path, vec2 pixel) {
    vec2 offset = pixel - path.xy, stride = path.zw - path.xy;
    float along = clamp(dot(offset, stride) / max(dot(stride, stride), 1e-9), 0.0, 1.0);
    return max(1.0 - distance(offset, along * stride), 0.0);
}

float streak_strength(int index, float age, vec4 path, float facing) {
    float its_own = mix(0.25, 1.0, random_from(index, -1));
    float in_and_out = min(1.0, 8.0 * min(age, 1.0 - age));
    float joined_up = 1.0 - smoothstep(2.0, 4.0, distance(path.xy, path.zw));
    return its_own * in_and_out * joined_up * smoothstep(0.0, 0.7, facing);
}

// Where the four pixels that are nearest to the middle of the path meet.
vec2 nearest_corner(vec4 path) {
    return floor(0.5 * (path.xy + path.zw) + 0.5);
}

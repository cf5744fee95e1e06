// Value noise: smooth, irregular hills and hollows. Step 09b builds this.
#include "hash.glsl"

// From -0.5 to 0.5. The corners repeat every `period` squares, which must be a power of two.
float corner_value(ivec2 corner, int period) {
    corner &= period - 1;
    return random_from(corner.x + period, corner.y) - 0.5;
}

// The values at the corners of a square, blended smoothly: the slope along x and y, then the value.
vec3 value_noise(vec2 p, int period) {
    ivec2 corner = ivec2(floor(p));
    float a = corner_value(corner, period), b = corner_value(corner + ivec2(1, 0), period);
    float c = corner_value(corner + ivec2(0, 1), period), d = corner_value(corner + ivec2(1, 1), period);
    vec2 t = fract(p);
    vec2 blend = t * t * (3.0 - 2.0 * t);
    vec2 slope = 6.0 * t * (1.0 - t) * vec2(mix(b - a, d - c, blend.y), mix(c - a, d - b, blend.x));
    return vec3(slope, mix(mix(a, b, blend.x), mix(c, d, blend.x), blend.y));
}

// Each octave is twice as fine as the last, and `gain` times as high.
vec3 octaves_of_noise(vec2 p, int period, int octaves, float gain) {
    const vec2 shift = vec2(0.37, 0.61);  // so that the squares of different octaves do not line up
    vec3 sum = vec3(0.0), weight = vec3(1.0);
    for (int i = 0; i < octaves; ++i) {
        sum += weight * value_noise(p, period);
        p = 2.0 * p + shift;
        period *= 2;
        weight *= gain * vec3(2.0, 2.0, 1.0);  // half the width makes twice the slope
    }
    return sum;
}

// The waves of the finished lesson: a swell that moves the vertices, and ripples that only tilt the light.
#include "dispersion.glsl"
#include "scene.glsl"

struct Sea {
    vec3 swell;       // its height in metres, 1 over its length, the turns made so far by its longest wave
    vec3 ripples;     // their steepness, and the same two for them
    vec2 origin;      // where the eye is, in the waves' own coordinates
    vec2 spin_long;   // the cosine and sine of each layer's phase
    vec2 spin_middle;
    vec2 spin_short;
};

// A sine wave to within 0.02, from arithmetic alone. `turns` is the angle over 2 pi.
float quick_sine(float turns) {
    float triangle = abs(4.0 * fract(turns - 0.25) - 2.0) - 1.0;
    return triangle * (1.5 - 0.5 * triangle * triangle);
}

// Large waves die down in the shallows, so that no trough digs into the bed.
float shallows(Sea sea, float depth_metres) {
    float depth = max(depth_metres, 0.0);
    return depth / (depth + 1.5 * sea.swell.x + 0.01);
}

uniform sampler2D sea_tile;  // broad patches, foam, stones, fine patches

// Noise about zero, for whatever varies from one stretch of sea to the next. `blur_metres` is the stretch that one
// sample stands for. The noise fades out before its tile is small enough to be seen repeating.
vec4 patches_at(vec2 place, float blur_metres) {
    return (texture(sea_tile, mat2(0.8, 0.6, -0.6, 0.8) * place / 900.0) - 0.5) * ramp(32.0, 8.0, blur_metres);
}

// One wave of the swell, `shorter` times shorter and lower than the longest: its slope along x and z, then its height.
// Noise bends its crests and breaks them into groups. A wave too short for `blur` would flicker, so it fades out.
vec3 swell_wave(Sea sea, vec2 position, vec2 blur, float shorter, float radians, vec2 noise) {
    vec2 direction = vec2(cos(radians), sin(radians));
    float turns = dot(direction * shorter, position) - sqrt(shorter) * sea.swell.z + noise.x;
    float seen = clamp(1.4 - abs(dot(3.5 * shorter * direction, blur)), 0.0, 1.0) * (1.0 + noise.y);
    return seen * vec3(direction * quick_sine(turns + 0.25), quick_sine(turns) / shorter);
}

// No length is a simple fraction of another, and no two waves run the same way, so the sum never repeats.
vec3 swell_at(Sea sea, vec2 position, vec2 blur, vec4 patches) {
    position *= sea.swell.y;
    blur *= sea.swell.y;
    vec2 noise = vec2(2.6 * patches.r, 1.1 * patches.a);
    vec3 sum = swell_wave(sea, position, blur, 1.0, wind_radians, noise) +
               swell_wave(sea, position, blur, 1.29, wind_radians + 0.55, -noise.yx) +
               swell_wave(sea, position, blur, 1.71, wind_radians - 0.43, -noise) +
               swell_wave(sea, position, blur, 2.23, wind_radians + 0.19, noise.yx);
    return sum * (0.25 * sea.swell.x) * vec3(vec2(turn * sea.swell.y), 1.0);
}

const float ripples_in_tile = 18.0;

// The wave function: 64 small waves, long and short, each fitting a whole number of times into the tile.
// xy is their slope now, and zw their slope a quarter of a period later. Any other moment is a mix of those two.
vec4 ripple_pattern(vec2 uv) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 64; ++i) {
        float n = float(i);
        float angle = 2.4 * (fract(0.618034 * n) - 0.5);
        vec2 k = round((10.0 + n / 8.0 + n * n / 256.0) * vec2(cos(angle), sin(angle)));
        float phase = turn * (dot(k, uv) + fract(0.7548777 * n * n));
        sum += vec4(k * cos(phase), k * sin(phase)) * inversesqrt(dot(k, k));
    }
    return sum / 8.0;
}

// Each layer of ripples is this many times shorter than the one before.
const float ripple_ratio = 3.17;

// Crests run twice as fast as the groups that they pass through. A layer drifts with the groups, which carries half of
// the motion, and spinning its phase adds the other half.
vec2 ripple_spin(float turns, float shorter) {
    float phase = turn * fract(0.5 * sqrt(shorter) * turns);
    return vec2(cos(phase), sin(phase));
}

Sea sea_at(float seconds, vec2 origin, vec2 swell_height_length, vec2 ripple_height_length) {
    vec2 large = swell_height_length;
    vec2 small = ripple_height_length;
    float turns = seconds / wave_period(small.y);
    return Sea(vec3(large.x, 1.0 / large.y, seconds / wave_period(large.y)),
               vec3(0.25 * turn * small.x / small.y, 1.0 / small.y, turns), origin, ripple_spin(turns, 1.0),
               ripple_spin(turns, ripple_ratio), ripple_spin(turns, ripple_ratio * ripple_ratio));
}

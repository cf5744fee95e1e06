// Percentage-closer filtering: the mean of a square of look-ups, `taps` along each side. Step 10f builds this.
#include "cube_shadow_map.glsl"
#include "shadow_map.glsl"

// In texels from the middle of the square.
vec2 tap_offset(int tap, int taps) {
    return vec2(tap % taps, tap / taps) - 0.5 * float(taps - 1);
}

float softly_lit_in_map(sampler2DShadow map, vec3 place, int taps) {
    vec2 texel = 1.0 / vec2(textureSize(map, 0));
    float sum = 0.0;
    for (int tap = 0; tap < taps * taps; ++tap) {
        sum += lit_in_map(map, place + vec3(texel * tap_offset(tap, taps), 0.0));
    }
    return sum / float(taps * taps);
}

// The taps are `spacing` radians apart.
float softly_lit_in_cube(samplerCubeShadow map, vec2 near_far, vec3 from_light, float spacing, int taps) {
    vec3 ahead = normalize(from_light);
    vec3 right = normalize(cross(ahead, abs(ahead.y) < 0.99 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    vec3 up = cross(right, ahead);
    float sum = 0.0;
    for (int tap = 0; tap < taps * taps; ++tap) {
        vec2 metres = spacing * length(from_light) * tap_offset(tap, taps);
        sum += lit_in_cube(map, near_far, from_light + metres.x * right + metres.y * up);
    }
    return sum / float(taps * taps);
}

// Many small waves, each of which fits a whole number of times into a square tile.
#include "waves.glsl"

const float ripples_in_tile = 18.0;  // on average

// xy is their slope now, and zw their slope a quarter of a period later. Any other moment is a mix of those two.
vec4 ripple_pattern(vec2 uv) {
    const int count = 48;
    const float golden = 0.618034, fan_radians = 2.4;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < count; ++i) {
        float n = float(i);
        float angle = fan_radians * (fract(golden * n) - 0.5);
        vec2 k = round(ripples_in_tile * mix(0.5, 1.7, n / float(count)) * vec2(cos(angle), sin(angle)));
        float phase = turn * (dot(k, uv) + fract(golden * n * n));
        sum += vec4(normalize(k) * cos(phase), normalize(k) * sin(phase));
    }
    return sum / sqrt(float(count));
}

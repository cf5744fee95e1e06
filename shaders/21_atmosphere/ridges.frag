// A tile of mountains: the slope along x and y, then the height.
#include "noise.glsl"

in vec2 uv;
out vec4 pixel;

// Folding noise at zero makes sharp crests. Each octave grows only on the high ground of the one before.
float ridges(vec2 place) {
    const mat2 finer = mat2(2.0, 1.0, -1.0, 2.0);  // whole numbers, so that the tile still repeats
    vec2 p = 8.0 * place;
    float height = 0.0, strength = 0.6, high = 1.0;
    for (int i = 0; i < 6; ++i, p = finer * p + 0.37, strength *= 0.42) {
        float crest = 1.0 - 2.0 * abs(value_noise(p, 8).z);
        height += strength * high * crest * crest;
        high = mix(high, crest * crest, 0.5);
    }
    return height * sqrt(height);
}

void main() {
    const vec2 nudge = vec2(0.001, 0.0);
    float height = ridges(uv);
    vec2 slope = (vec2(ridges(uv + nudge.xy), ridges(uv + nudge.yx)) - height) / nudge.x;
    pixel = vec4(0.5 + slope / 100.0, height, 1.0);
}

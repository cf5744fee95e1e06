// Numbers from 0 up to 1, which differ with the pixel, the sample, and how many have been asked for.
#include "hash.glsl"

uniform int sample_number;  // from 0
uint pairs_used = 0u;

vec2 random_pair() {
    uint seed = scramble(scramble(uint(gl_FragCoord.x) + (uint(gl_FragCoord.y) << 16)) + pairs_used++);
    uint first = scramble(seed + scramble(uint(sample_number)));
    uvec2 bits = uvec2(first, scramble(first + 1u));
    return vec2(bits >> 8) / 16777216.0;
}

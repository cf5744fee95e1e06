// Numbers from 0 up to 1, which differ with the pixel, the sample, and how many have been asked for.
#include "hash.glsl"
#include "sobol.glsl"

uniform int sample_number;  // from 0
uint pairs_used = 0u;

vec2 random_pair() {
    uint seed = scramble(scramble(uint(gl_FragCoord.x) + (uint(gl_FragCoord.y) << 16)) + pairs_used++);
    uvec2 bits = sobol_pair(uint(sample_number), seed);
    return vec2(bits >> 8) / 16777216.0;
}

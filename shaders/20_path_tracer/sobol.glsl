// Sobol's evenly spread points, shuffled as in Burley's "Practical Hash-based Owen Scrambling" (2020).
#include "hash.glsl"

uint reversed(uint bits) {
    bits = (bits & 0x55555555u) << 1 | (bits >> 1) & 0x55555555u;
    bits = (bits & 0x33333333u) << 2 | (bits >> 2) & 0x33333333u;
    bits = (bits & 0x0F0F0F0Fu) << 4 | (bits >> 4) & 0x0F0F0F0Fu;
    bits = (bits & 0x00FF00FFu) << 8 | (bits >> 8) & 0x00FF00FFu;
    return bits << 16 | bits >> 16;
}

// Multiplies the bits by Pascal's triangle, keeping only whether each sum is odd.
uint pascal(uint bits) {
    bits ^= (bits >> 1) & 0x55555555u;
    bits ^= (bits >> 2) & 0x33333333u;
    bits ^= (bits >> 4) & 0x0F0F0F0Fu;
    bits ^= (bits >> 8) & 0x00FF00FFu;
    return bits ^ bits >> 16;
}

// Flips each bit or not, by chance, in a way that depends only on the seed and on the bits below it.
uint shuffled(uint bits, uint seed) {
    bits += seed;
    bits ^= bits * 0x6C50B47Cu;
    bits ^= bits * 0xB82F1E52u;
    bits ^= bits * 0xC7AFE638u;
    return bits ^ bits * 0x8D22F6E6u;
}

// Two fractions, of 32 bits each.
uvec2 sobol_pair(uint number, uint seed) {
    uint turn = reversed(shuffled(reversed(number), seed));
    return uvec2(reversed(shuffled(turn, scramble(seed + 1u))), reversed(shuffled(pascal(turn), scramble(seed + 2u))));
}

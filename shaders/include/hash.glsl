// Numbers that look random, and are the same on every GPU. Step 08c builds this.

// Changing any one bit of the input changes about half of the bits of the result.
uint scramble(uint bits) {
    bits = (bits ^ (bits >> 16)) * 0x7FEB352Du;
    bits = (bits ^ (bits >> 15)) * 0x846CA68Bu;
    return bits ^ (bits >> 16);
}

// From 0 up to 1. A float holds 24 bits, so the lowest 8 are dropped.
float random_from(int a, int b) {
    return float(scramble(uint(a) + scramble(uint(b))) >> 8) / 16777216.0;
}

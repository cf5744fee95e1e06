// Scrambles the bits of a whole number, with the same result on every GPU. The constants are Chris Wellons's.
uint hash(uint x) {
    x = (x ^ (x >> 16)) * 0x7feb352du;
    x = (x ^ (x >> 15)) * 0x846ca68bu;
    return x ^ (x >> 16);
}

// The two halves of a hash, as numbers from 0 up to 1.
vec2 halves(uint bits) {
    return vec2(int(bits >> 16), int(bits & 0xffffu)) / 65536.0;
}

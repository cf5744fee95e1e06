// Keeps light within what a 16-bit float can hold. Step 17b builds this.

// Too much light becomes the most that fits. Negative light and NaN become none.
vec3 storable(vec3 light) {
    const float most = 65000.0;
    const uint infinity = 0x7F800000u;  // read as whole numbers, only NaNs and negative floats are greater
    bvec3 nonsense = greaterThan(floatBitsToUint(light), uvec3(infinity));
    return min(mix(light, vec3(0.0), nonsense), most);
}

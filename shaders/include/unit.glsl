// Like normalize, but safe for a vector of no length, which real models are full of. Step 16b builds this.

vec3 unit(vec3 vector) {
    return normalize(vector + vec3(0.0, 0.0, 1e-18));
}

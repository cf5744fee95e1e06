// The share of light that a smooth surface mirrors. Step 18e builds this.

const vec3 coat_f0 = vec3(0.04);  // face on, for plastic, paint, glass and most else that is not metal

// Schlick's curve, from f0 face on to f90 at a graze.
vec3 schlick(vec3 f0, vec3 f90, float cosine) {
    return mix(f0, f90, pow(clamp(1.0 - cosine, 0.0, 1.0), 5.0));
}

// Reading the SplitSumTable. Step 18i builds this.
uniform sampler2D split_sum_table;

// The cone of directions that rough facets mirror into the eye.
struct Lobe {
    float per_f0, per_f90;  // out of even light, they reflect f0 * per_f0 + f90 * per_f90
    float lean;             // where its middle is: 0 along the mirror direction, and 1 along the normal
    float roughness;        // of the lobe that is as large when seen face on
};

Lobe lobe_at(float cos_eye, float roughness) {
    vec2 size = vec2(textureSize(split_sum_table, 0));
    vec4 entry = textureLod(split_sum_table, (0.5 + vec2(cos_eye, roughness) * (size - 1.0)) / size, 0.0);
    return Lobe(entry.r, entry.g, entry.b, entry.a);
}

vec3 lobe_albedo(Lobe lobe, vec3 f0, vec3 f90) {
    return f0 * lobe.per_f0 + f90 * lobe.per_f90;
}

// Not of length 1.
vec3 lobe_direction(Lobe lobe, vec3 normal, vec3 to_eye) {
    return mix(reflect(-to_eye, normal), normal, lobe.lean);
}

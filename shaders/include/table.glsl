// Reading a Table. Step 21d builds this.

// Dim light is stored this many times too bright, since 16-bit floats lose digits below 0.00006.
const float table_gain = 256.0;

vec3 read_table(sampler2D table, vec2 share) {
    vec2 size = vec2(textureSize(table, 0));
    return textureLod(table, (share * (size - 1.0) + 0.5) / size, 0.0).rgb / table_gain;
}

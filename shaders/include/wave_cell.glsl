// What the surface does between four neighbouring texels of a cascade. Step 22f builds this.

uniform sampler2D field;  // the cascades, one above another
uniform vec4 tile_metres;

vec4 field_at(ivec2 texel, int cascade) {
    int side = textureSize(field, 0).x;
    return texelFetch(field, (texel & (side - 1)) + ivec2(0, cascade * side), 0);
}

// The slope along x and z, and the squeeze: the share of its area that the cell has lost.
vec3 wave_cell(ivec2 texel, int cascade) {
    vec4 a = field_at(texel, cascade), b = field_at(texel + ivec2(1, 0), cascade);
    vec4 c = field_at(texel + ivec2(0, 1), cascade), d = field_at(texel + ivec2(1, 1), cascade);
    float metres = tile_metres[cascade] / float(textureSize(field, 0).x);
    vec4 along_x = (b - a + d - c) / (2.0 * metres), along_z = (c - a + d - b) / (2.0 * metres);
    return vec3(along_x.y, along_z.y, -(along_x.x + along_z.z));
}

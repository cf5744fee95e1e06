// Maps of the island have one texel for each node of its grid, with the middle node at the origin.

uniform float cell_metres;

vec4 read_island(sampler2D map, vec2 xz) {
    return textureLod(map, 0.5 + xz / (cell_metres * float(textureSize(map, 0).x)), 0.0);
}

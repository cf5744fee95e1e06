// Reads the waves, for any mesh and any stage. Step 22f builds this.
// `xz` is where the water would be at rest, in metres from the origin that WaveMaps::bind was given.
// `footprint` is the metres between one sample and the next. Waves too short for it are left out.

uniform sampler2DArray wave_shifts, wave_slopes;
uniform vec4 wave_tile_metres;
uniform vec4 wave_origin_u, wave_origin_v;  // where the origin falls in each tile
uniform float wave_texels;                  // along the side of a tile

vec2 wave_uv(vec2 xz, int cascade) {
    return xz / wave_tile_metres[cascade] + vec2(wave_origin_u[cascade], wave_origin_v[cascade]);
}

vec4 read_cascade(sampler2DArray map, int cascade, vec2 uv, float footprint) {
    float level = log2(max(footprint, 1e-4) * wave_texels / wave_tile_metres[cascade]);
    return textureLod(map, vec3(uv, cascade), level);
}

// How far the waves have moved the water, in metres. A texel's shift belongs to its corner, and not to its middle.
vec3 wave_shift(vec2 xz, float footprint) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; ++i) sum += read_cascade(wave_shifts, i, wave_uv(xz, i) + 0.5 / wave_texels, footprint).xyz;
    return sum;
}

// The slope along x and z, the squeeze, and the foam's memory of the squeeze.
vec4 wave_surface(vec2 xz, float footprint) {
    const float bend_metres = 5.0;  // the long waves push the ripples about, so that their tiles do not line up
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 2; ++i) sum += read_cascade(wave_slopes, i, wave_uv(xz, i), footprint);
    vec2 bent = xz + bend_metres * sum.xy;
    sum += read_cascade(wave_slopes, 2, wave_uv(xz, 2), footprint);
    return sum + read_cascade(wave_slopes, 3, wave_uv(bent, 3), footprint);
}

// Where the water is squeezed, the same rise comes in a shorter run.
vec3 wave_normal(vec4 surface) {
    return normalize(vec3(-surface.x, max(1.0 - surface.z, 0.4), -surface.y));
}

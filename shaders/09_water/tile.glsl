// Reads the baked noise.

uniform sampler2D noise_tile;

// Four numbers about zero: the slope of some bumps in xy, broad patches in z, and fine speckles in w.
vec4 noise_at(vec2 place, float tile_size) {
    const mat2 askew = mat2(0.8, 0.6, -0.6, 0.8);
    return texture(noise_tile, askew * place / tile_size) - 0.5;
}

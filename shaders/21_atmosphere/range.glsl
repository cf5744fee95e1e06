// A range of mountains round a plain. A spot is so many kilometres east and south of the plain's middle.
uniform sampler2D ridge_tile;

const float tile_km = 80.0;

// How high the tile's highest would be: nothing on the plain, or far away where the map takes over.
float range_km(vec2 spot) {
    float km = length(spot);
    return min(0.12 * km, 4.0) * smoothstep(0.5, 4.0, km) * (1.0 - smoothstep(120.0, 220.0, km));
}

float land_km(vec2 spot) {
    return range_km(spot) * textureLod(ridge_tile, spot / tile_km, 0.0).b;
}

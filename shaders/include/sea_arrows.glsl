// The height and the phase of each wave that fits a square tile of sea. Step 22b builds this.
#include "complex.glsl"
#include "hash.glsl"
#include "sea_spectrum.glsl"

uniform float wind_speed;    // metres a second
uniform vec2 downwind;       // a unit vector, in x and z
uniform float loop_seconds;  // after which the sea repeats itself
uniform float loop_share;    // how much of that has gone by, from 0 to 1

// The share of the waves for each radian of direction. Long waves keep closer to the wind than short ones.
float wave_spread(vec2 k) {
    float along = 0.5 + 0.5 * dot(normalize(k), downwind);
    float broad = along * along, narrow = broad * broad * broad * broad;
    float is_long = min(3.0 * longest_k(wind_speed) / length(k), 1.0);
    return mix(broad / 0.375, narrow / 0.1964, is_long) / whole_turn;  // each is divided by its mean
}

// The wave that has n crests along each side of the tile. The arrow's length is its amplitude, in metres.
vec2 travelling_wave(ivec2 n, float tile_metres) {
    float k_step = whole_turn / tile_metres, k = k_step * length(vec2(n));
    float variance = slope_spectrum(k, wind_speed) * wave_spread(vec2(n)) * k_step * k_step / (k * k * k * k);
    float turns_in_loop = round(loop_seconds * sqrt(sea_gravity * k) / whole_turn);
    float start = random_from(n.x + 1024 * int(tile_metres), n.y);
    return sqrt(2.0 * variance) * arrow_at(start - turns_in_loop * loop_share);
}

// Waves n and -n have the same crests, and run opposite ways. Mixed like this, all the arrows add up to a real height.
vec2 wave_arrow(ivec2 n, float tile_metres) {
    if (n == ivec2(0)) return vec2(0.0);
    return 0.5 * (travelling_wave(n, tile_metres) + conjugate(travelling_wave(-n, tile_metres)));
}

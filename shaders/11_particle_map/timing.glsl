// When each point flies, and dice to say where to.
#include "hash.glsl"

uniform float amplitude;  // 1 when every point is scattered, and 0 when every point is home
uniform float stagger;

// Four numbers from 0 to 1 that look random, but are always the same for the same pixel.
vec4 dice(vec2 pixel) {
    ivec2 whole = ivec2(floor(pixel));
    int x = 4 * whole.x, y = whole.y;
    return vec4(random_from(x, y), random_from(x + 1, y), random_from(x + 2, y), random_from(x + 3, y));
}

// How far from home a point is, from 0 to 1. One with a delay of 0 is the first to land, and one with 1 the last.
float away_from_home(float delay) {
    float part = clamp(amplitude * (1.0 + stagger) - (1.0 - delay) * stagger, 0.0, 1.0);
    return part * part * (3.0 - 2.0 * part);
}

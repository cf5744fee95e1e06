uniform float amplitude;  // 1 when every point is scattered, and 0 when every point is home
uniform float stagger;

// Four numbers from 0 to 1 that look random, but are always the same for the same pixel.
vec4 dice(vec2 pixel) {
    ivec2 whole = ivec2(floor(pixel));
    uvec4 bits = uvec4(4 * (whole.x + 20011 * whole.y) + ivec4(1, 2, 3, 4));
    for (int i = 0; i < 3; ++i) bits = (bits ^ (bits >> 15u)) * 2654435769u;
    return vec4(bits >> 8u) / 16777216.0;
}

// How far from home a point is, from 0 to 1. One with a delay of 0 is the first to land, and one with 1 the last.
float away_from_home(float delay) {
    float part = clamp(amplitude * (1.0 + stagger) - (1.0 - delay) * stagger, 0.0, 1.0);
    return part * part * (3.0 - 2.0 * part);
}

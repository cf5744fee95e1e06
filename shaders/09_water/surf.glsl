// Foam, where waves run into the shallows.
#include "scene.glsl"
#include "tile.glsl"

// How far a place is through the cycle from one breaker to the next, from 0 to 1. `patches` makes some parts late.
float surf_phase(float depth_metres, float patches) {
    const float breakers_a_second = 0.16;
    return fract(0.9 * sqrt(max(depth_metres, 0.0) + 0.4) + breakers_a_second * seconds + 1.6 * patches);
}

// How much foam there is, from 0 to 1: a trail behind each crest, and a fringe along the sand.
float froth(float depth_metres, float patches) {
    const float breaking_metres = 4.0, fringe_metres = 0.3;
    float phase = surf_phase(depth_metres, patches);
    float trail = min(16.0 * phase, (1.0 - phase) * (1.0 - phase));
    float fringe = 1.0 - smoothstep(0.0, fringe_metres, depth_metres);
    return max(trail * (1.0 - smoothstep(0.3, breaking_metres, depth_metres)), 0.8 * fringe);
}

// The share of the water that foam hides. Thick froth hides it all, and thin froth leaves only a lace.
float foam_cover(vec2 xz, float amount) {
    vec4 noise = noise_at(xz, 40.0);
    float holes = 2.5 * abs(noise.w) + noise.z + 0.1;
    return smoothstep(0.0, 0.35, 1.1 * amount - holes) * smoothstep(0.0, 0.15, amount);
}

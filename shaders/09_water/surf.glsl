// Foam, where waves run into the shallows.
#include "breakers.glsl"
#include "scene.glsl"
#include "tile.glsl"

// The share of the water that foam hides. Thick froth hides it all, and thin froth leaves only a lace.
float foam_cover(vec2 xz, float amount) {
    vec4 noise = noise_at(xz, 40.0);
    float holes = 2.5 * abs(noise.w) + noise.z + 0.1;
    return smoothstep(0.0, 0.35, 1.1 * amount - holes) * smoothstep(0.0, 0.15, amount);
}

// The sea bed.
#include "ripples.glsl"
#include "tile.glsl"

// Ripples are lenses. Where the surface is level along some line, it gathers light onto the bed below.
float caustics(vec2 xz, float blur_metres) {
    vec2 slope = ripple_layer(xz, 0.3 * small_waves.y, wind_radians) + ripple_layer(xz, 0.11 * small_waves.y, 2.0);
    float focus = max(1.0 - 1.3 * abs(slope.x + slope.y), 0.0);
    return 1.0 + 0.6 * (focus * focus - 0.25) * (1.0 - smoothstep(0.0, 0.8, blur_metres));
}

// Sand, with weed where `patches` is high.
vec3 bed_albedo(vec2 xz, float patches) {
    const vec3 sand = vec3(0.46, 0.4, 0.28), weed = vec3(0.1, 0.12, 0.07);
    vec4 noise = noise_at(xz, 60.0);
    return mix(sand, weed * (1.0 + 2.0 * noise.w), smoothstep(0.03, 0.23, 0.4 * patches + 0.5 * noise.z + 0.15 * noise.w));
}

// What the sky, the land and the water must agree on. Each vertex shader takes it from view.glsl and hands it on as a
// flat output: a software renderer reads a uniform anew for every few pixels, but a flat input costs it nothing.
struct Scene {
    vec3 to_sun;
    float level;
    vec3 sun_colour;  // what a white surface that faces the sun gives back
    float pixel_radians;
    vec3 zenith_colour;
    float map_per_metre;
    vec3 horizon_colour;
    float tree_line;
    vec3 eye;
    float haze_per_metre;
};

// 0 at `from`, 1 at `to`, straight between them. Unlike smoothstep, it may run backwards.
float ramp(float from, float to, float x) {
    return clamp((x - from) * (1.0 / (to - from)), 0.0, 1.0);
}

vec2 on_map(Scene scene, vec2 xz) {
    return xz * scene.map_per_metre + 0.5;
}

// The sky with no clouds. Dust scatters light mostly onwards, so the air glows around the sun.
vec3 clear_sky(Scene scene, vec3 direction) {
    float low = 1.0 / (1.0 + 6.0 * max(direction.y, 0.0));
    low *= low;
    float glow = 0.1 / (1.08 - dot(direction, scene.to_sun));
    return mix(scene.zenith_colour, scene.horizon_colour, low) + scene.sun_colour * glow * (0.05 + 0.45 * low);
}

// The light that the whole sky sheds on level ground.
vec3 skylight(Scene scene) {
    return 0.55 * scene.zenith_colour + 0.28 * scene.horizon_colour;
}

// The colour that distant things fade to: that of the sky just above the horizon.
vec3 haze_towards(Scene scene, vec3 offset) {
    return clear_sky(scene, normalize(vec3(1.0, 0.3, 1.0) * offset));
}

// How much of a surface's own colour reaches the eye. Blue is scattered most.
vec3 clearness(Scene scene, float distance_metres) {
    return 1.0 / (1.0 + distance_metres * scene.haze_per_metre * vec3(0.55, 0.8, 1.3));
}

// Bends bright light towards white instead of cutting it off. Anything under 0.6 is left alone.
vec3 soften_highlights(vec3 colour) {
    vec3 over = max(colour - 0.6, 0.0);
    return colour - over + 0.42 * over / (over + 0.42);
}

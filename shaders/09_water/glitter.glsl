// The sun in the water.
#include "sky.glsl"

// `roughness` is the slope of the ripples that are too small to be drawn. It spreads the same light more widely.
vec3 glitter(vec2 slope, vec3 ray, float roughness) {
    const float sunglasses = 0.15;  // the true glare would wash out half of the picture
    vec3 halfway = to_sun - ray;
    vec2 slope_needed = -halfway.xz / max(halfway.y, 0.01);
    float miss = distance(slope, slope_needed) / roughness;
    float share_of_ripples = exp(-miss * miss) / (roughness * roughness);
    return sunglasses * sun_colour * share_of_ripples / 4.0;
}

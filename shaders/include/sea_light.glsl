// The light that a rough sea sends to the eye. Step 22i builds this.
// Directions are unit vectors in any frame, so long as they share it. `roughness` is a mean square slope.
#include "glint.glsl"

// The area that a square metre of rough sea shows to a direction. Even at a graze, some facets face it.
float shown_area(float cosine, float roughness) {
    return 0.5 * (cosine + sqrt(cosine * cosine + roughness / radians(180.0)));
}

// The facets that we see most of are those that lean towards us. This is their normal.
vec3 seen_normal(vec3 normal, vec3 to_eye, float roughness) {
    float cosine = dot(normal, to_eye), facing = max(cosine, 0.0);
    return normalize(normal + (sqrt(facing * facing + 0.8 * roughness) - cosine) * to_eye);
}

// The sun's reflection: radiance, for each unit of the sun's irradiance.
float sea_glitter(vec3 normal, vec3 to_eye, vec3 to_sun, float roughness) {
    vec3 halfway = normalize(to_sun + 1.0001 * to_eye);
    float cosine = max(dot(normal, halfway), 0.1), squared = cosine * cosine;
    float facets = exp((squared - 1.0) / (squared * roughness)) / (radians(180.0) * roughness * squared * squared);
    float sun_cosine = max(dot(normal, to_sun), 0.0);
    float lit = sun_cosine / shown_area(sun_cosine, roughness);
    float shown = shown_area(max(dot(normal, to_eye), 0.0), roughness);
    return water_fresnel(dot(to_eye, halfway)) * facets * lit / (4.0 * shown);
}

// What deep, clear water scatters back, of the irradiance on it.
vec3 deep_water(vec3 irradiance) {
    const vec3 albedo = vec3(0.002, 0.016, 0.036);
    return albedo * irradiance / radians(180.0);
}

// `sky` is the radiance from reflect(-to_eye, seen_normal(...)), `below` that from under the surface, and `sunlight` is
// the irradiance on a surface that faces the sun.
vec3 sea_radiance(vec3 normal, float roughness, vec3 to_eye, vec3 to_sun, vec3 sunlight, vec3 sky, vec3 below) {
    float mirrored = water_fresnel(dot(seen_normal(normal, to_eye, roughness), to_eye));
    return mix(below, sky, mirrored) + sunlight * sea_glitter(normal, to_eye, to_sun, roughness);
}

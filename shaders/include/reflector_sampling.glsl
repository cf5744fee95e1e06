// Choosing where to look for the light that a material reflects: most often where it reflects most.
// Step 20h builds this.
#include "facet_sampling.glsl"
#include "reflector.glsl"

// How often to follow the facets, rather than the matte colour under them.
float glossy_chance(Reflector surface) {
    float glossy = dot(glossy_albedo(surface), vec3(1.0)), matte = dot(surface.matte, vec3(1.0));
    return glossy / max(glossy + matte, 1e-9);
}

// A direction to a light, from three random numbers from 0 to 1. The normal must face the eye.
vec3 sample_reflector(Reflector surface, vec3 random) {
    mat3 axes = axes_round(surface.normal);
    if (random.z >= glossy_chance(surface)) {
        return axes * halfway_between(vec3(0.0, 0.0, 1.0), direction_in_cap(random.xy, -1.0));  // by Lambert's law
    }
    vec3 to_eye = vec3((surface.to_eye * axes).xy, eye_cosine(surface.normal, surface.to_eye));
    return reflect(-surface.to_eye, axes * visible_facet(to_eye, alpha_from(surface.roughness), random.xy));
}

// How often, per steradian, sample_reflector gives this direction.
float reflector_density(Reflector surface, vec3 to_light) {
    float glossy = mirrored_density(surface.normal, surface.to_eye, to_light, alpha_from(surface.roughness));
    return mix(facing(surface.normal, to_light) / pi, glossy, glossy_chance(surface));
}

// The light that comes straight from the sky, found by aiming a ray at it.
#include "steps/20i_holes.glsl"
#include "panorama.glsl"
#include "reflector_sampling.glsl"
#include "sky_chances.glsl"

uniform int sampling;
const int by_material = 0, by_sky = 1;

// Of the light from one direction, the share that aimed rays count. Bounced rays count the rest.
float aimed_share(float aimed_density, float bounced_density) {
    if (sampling == by_material || aimed_density == 0.0) return 0.0;
    if (sampling == by_sky) return 1.0;
    float ratio = min(bounced_density / aimed_density, 1e15);
    return 1.0 / (1.0 + ratio * ratio);
}

vec3 light_from_sky(Reflector surface, vec3 position) {
    vec3 to_sky = sample_sky(random_pair());
    float density = sky_density(to_sky);
    vec3 reflected = reflected_from(surface, to_sky, 0.0) * aimed_share(density, reflector_density(surface, to_sky));
    if (reflected == vec3(0.0) || first_solid(Ray(position, to_sky), true) != no_hit) return vec3(0.0);
    return reflected * panorama_radiance(to_sky) / density;
}

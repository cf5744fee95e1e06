// Follows light backwards, from the eye to where it came from.
#include "panorama.glsl"
#include "steps/20i_holes.glsl"
#include "reflector_sampling.glsl"
#include "steps/20d_random.glsl"
#include "steps/20j_sky_light.glsl"

uniform int bounces;

// Russian roulette: a dim path is likely to be ended, and one that survives counts for those that did not.
float survival_chance(vec3 carried, int bounce) {
    return bounce == 0 ? 1.0 : min(2.0 * max(carried.r, max(carried.g, carried.b)), 1.0);
}

vec3 light_along(Ray ray) {
    vec3 light = vec3(0.0);
    vec3 carried = vec3(1.0);  // the share of the light along this ray that will reach the eye
    float sky_share = 1.0;  // how much of the sky this ray is to count, if it gets there
    for (int bounce = 0; bounce <= bounces; ++bounce) {
        Hit hit = first_solid(ray, false);
        if (hit == no_hit) return light + carried * sky_share * panorama_radiance(ray.direction);
        Spot spot = spot_at(ray, hit);
        light += carried * spot.emitted;
        if (bounce == bounces) break;

        Reflector surface = make_reflector(spot.colour, spot.metallic, spot.roughness, spot.normal, -ray.direction);
        light += carried * light_from_sky(surface, spot.position);
        vec2 choices = random_pair();
        ray = Ray(spot.position, normalize(sample_reflector(surface, vec3(random_pair(), choices.x))));
        float density = max(reflector_density(surface, ray.direction), 1e-12);
        carried *= reflected_from(surface, ray.direction, 0.0) / density;
        sky_share = 1.0 - aimed_share(sky_density(ray.direction), density);

        float survival = survival_chance(carried, bounce);
        if (choices.y >= survival || carried == vec3(0.0)) break;
        carried /= survival;
    }
    return light;
}

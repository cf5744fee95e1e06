// Follows light backwards, from the eye to where it came from.
#include "panorama.glsl"
#include "spheres.glsl"
#include "facet_sampling.glsl"
#include "steps/20d_random.glsl"

uniform int bounces;

// Any direction above the surface, with a chance in proportion to its cosine.
vec3 matte_direction(vec3 normal) {
    return halfway_between(normal, direction_in_cap(random_pair(), -1.0));
}

vec3 light_along(Ray ray) {
    vec3 light = vec3(0.0);
    vec3 carried = vec3(1.0);  // the share of the light along this ray that will reach the eye
    for (int bounce = 0; bounce <= bounces; ++bounce) {
        Hit hit = first_hit(ray);
        if (hit == no_hit) return light + carried * panorama_radiance(ray.direction);
        Spot spot = spot_at(ray, hit);
        light += carried * spot.emitted;
        vec3 scattered = matte_direction(spot.normal);
        ray = Ray(spot.position, spot.metallic > 0.5 ? reflect(ray.direction, spot.normal) : scattered);
        carried *= spot.colour;
    }
    return light;
}

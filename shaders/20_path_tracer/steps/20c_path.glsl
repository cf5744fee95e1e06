// Follows light backwards, from the eye to where it came from.
#include "panorama.glsl"
#include "spheres.glsl"

uniform int bounces;

vec3 light_along(Ray ray) {
    vec3 light = vec3(0.0);
    vec3 carried = vec3(1.0);  // the share of the light along this ray that will reach the eye
    for (int bounce = 0; bounce <= bounces; ++bounce) {
        Hit hit = first_hit(ray);
        if (hit == no_hit) return light + carried * panorama_radiance(ray.direction);
        Spot spot = spot_at(ray, hit);
        light += carried * spot.emitted;
        ray = Ray(spot.position, reflect(ray.direction, spot.normal));
        carried *= spot.colour;
    }
    return light;
}

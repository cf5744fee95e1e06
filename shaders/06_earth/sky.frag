#include "air.glsl"

in vec3 world_position;
out vec4 pixel;

// The air thins by a factor of e in this many Earth radii. The real height is a quarter of it, too thin to see well.
const float scale_height = 0.0055;

void main() {
    vec3 ray = normalize(world_position - eye);
    vec3 closest = eye + max(-dot(eye, ray), 0.0) * ray;  // where the ray passes nearest to the Earth's centre
    float height = max(length(closest) - 1.0, 0.0);
    float masses = horizon_masses * exp(-height / scale_height);

    float from_sun = distance(ray, to_sun);  // in radians, when it is small
    float disc = 40.0 * (1.0 - smoothstep(0.0040, 0.0052, from_sun));
    float glare = 1e-4 / (from_sun * from_sun + 2e-5) * (1.0 - smoothstep(0.0, 0.22, from_sun));
    vec3 sun = vec3(disc) + glare * mix(vec3(0.6, 0.75, 1.0), vec3(1.0, 0.9, 0.7), min(4.0 * glare, 1.0));

    pixel = develop(through_air(sun, masses, dot(normalize(closest), to_sun), -ray));
}

// What is seen along each pixel's ray.
#include "air_march.glsl"

in vec3 direction;
out vec4 pixel;

// The share of light from space that reaches a place, from the direction `ray`.
vec3 transmittance(vec3 place, vec3 ray) {
    if (meets_ground(place, ray)) return vec3(0.0);
    return exp(-optical_depth(place, ray, air_span(place, ray, false), 8));
}

vec3 air_source(AirSample air, vec3 place, vec3 ray, vec3 sun) {
    return turned_to_eye(air, ray, sun) * transmittance(place, sun);
}

void main() {
    vec3 from = eye_km * eye_up, ray = planet_ray(direction);
    bool grounded = meets_ground(from, ray);
    vec3 span = air_span(from, ray, grounded);
    AirPath path = march_air(from, ray, span, planet_to_sun, 24);
    vec3 behind = vec3(grounded ? 0.0 : sun_in_space(ray));
    vec3 light = path.glow + path.through * behind;
    pixel = vec4(light, 1.0);
}

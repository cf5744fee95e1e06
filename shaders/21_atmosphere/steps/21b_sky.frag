// What is seen along each pixel's ray.
#include "air_depth.glsl"

in vec3 direction;
out vec4 pixel;

void main() {
    vec3 from = eye_km * eye_up, ray = planet_ray(direction);
    bool grounded = meets_ground(from, ray);
    vec3 span = air_span(from, ray, grounded);
    vec3 behind = vec3(grounded ? 0.0 : 0.06 + sun_in_space(ray));
    vec3 light = behind * exp(-optical_depth(from, ray, span, 24));
    pixel = vec4(light, 1.0);
}

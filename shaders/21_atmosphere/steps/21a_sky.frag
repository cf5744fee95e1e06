// What is seen along each pixel's ray.
#include "air_rays.glsl"

in vec3 direction;
out vec4 pixel;

void main() {
    vec3 from = eye_km * eye_up, ray = planet_ray(direction);
    bool grounded = meets_ground(from, ray);
    vec3 span = air_span(from, ray, grounded);
    vec3 light = (span.z - span.x) / 1000.0 * (grounded ? vec3(0.1, 0.05, 0.02) : vec3(0.03, 0.06, 0.1));
    pixel = vec4(light, 1.0);
}

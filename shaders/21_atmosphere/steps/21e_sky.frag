// What is seen along each pixel's ray.
#include "air_source.glsl"

in vec3 direction;
out vec4 pixel;

void main() {
    vec3 from = eye_km * eye_up, ray = planet_ray(direction);
    bool grounded = meets_ground(from, ray);
    vec3 span = air_span(from, ray, grounded);
    AirPath path = march_air(from, ray, span, planet_to_sun, 24);
    vec3 behind = grounded ? sunlit_ground(from + span.z * ray, planet_to_sun) : vec3(sun_in_space(ray));
    vec3 light = path.glow + path.through * behind;
    pixel = vec4(light, 1.0);
}

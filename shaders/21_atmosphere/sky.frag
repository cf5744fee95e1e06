// What is seen along each pixel's ray.
#include "air_sky.glsl"

in vec3 direction;
flat in vec3 sun_colour;
out vec4 pixel;

void main() {
    vec3 light = sky_radiance(direction) + sun_colour * sun_in_space(planet_ray(direction));
    pixel = vec4(light, 1.0);
}

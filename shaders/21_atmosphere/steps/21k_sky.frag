// What is seen along each pixel's ray.
#include "air_sky.glsl"
#include "cloud_march.glsl"

in vec3 direction;
flat in vec3 sun_colour;
out vec4 pixel;

vec3 cloud_radiance(vec3 metres_from_eye, float cover) {
    return vec3(mix(0.02, 0.2, height_in_clouds(planet_place(metres_from_eye))));
}

void main() {
    vec3 light = sky_radiance(direction) + sun_colour * sun_in_space(planet_ray(direction));
    float metres;
    vec4 cloud = march_clouds(normalize(direction), 1e12, metres);
    light = cloud.rgb + (1.0 - cloud.a) * light;
    pixel = vec4(light, 1.0);
}

// The sky, and the sun's disc.
#include "air_sky.glsl"

in vec3 direction;
out vec4 radiance;

void main() {
    const float brightest = 150.0;  // the true disc is 100 times brighter still, and its bloom would hide the sea
    vec3 disc = min(sun_in_space(planet_ray(direction)), brightest) * through_to_space(direction);
    radiance = vec4(sky_radiance(direction) + disc, 1.0);
}

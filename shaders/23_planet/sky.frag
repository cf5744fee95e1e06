// The sky and the Sun's disc. Alpha is the share that shows of whatever lies behind.
#include "air_sky.glsl"

in vec3 direction;
flat in vec3 sun_colour;
out vec4 pixel;

void main() {
    const float brightest = 200.0;  // the true disc is 70 times brighter still, and its bloom would hide all else
    const float starlight = 0.035, drowning = 3000.0;
    vec3 sky = sky_radiance(direction);
    float disc = min(sun_in_space(planet_ray(direction)), brightest);
    pixel = vec4(sky + disc * sun_colour, starlight * exp(-drowning * sky.g));
}

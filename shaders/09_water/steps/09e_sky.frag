// What lies in each direction, behind everything else.
#include "sky.glsl"
#include "tone.glsl"

in vec3 ray;
out vec4 pixel;

void main() {
    vec3 direction = normalize(ray);
    pixel = vec4(tone_map(clear_sky(direction) + sun_disc(direction)), 1.0);
}

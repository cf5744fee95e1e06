// What lies in each direction, behind everything else.
#include "clouds.glsl"
#include "sky.glsl"
#include "tone.glsl"

in vec3 ray;
out vec4 pixel;

void main() {
    vec3 direction = normalize(ray);
    vec4 cloud = cloud_towards(direction);
    pixel = vec4(tone_map(mix(clear_sky(direction) + sun_disc(direction), cloud.rgb, cloud.a)), 1.0);
}

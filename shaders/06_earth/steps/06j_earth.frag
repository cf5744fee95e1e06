// The colour of the Earth at one pixel.
#include "earth.glsl"
#include "tone.glsl"

uniform vec3 to_sun;
uniform vec3 eye;
in vec3 world_position;
out vec4 pixel;

void main() {
    vec3 ray = normalize(world_position - eye);
    vec3 lowest = eye - dot(eye, ray) * ray;
    float half_chord_squared = 1.0 - dot(lowest, lowest);
    vec3 up = normalize(lowest - sqrt(max(half_chord_squared, 0.0)) * ray);
    vec3 light = earth_light(up, eye, to_sun, 1.0);
    pixel = vec4(tone_map(light), 1.0);
    if (half_chord_squared < 0.0) discard;
}

// The glow of the air beyond the Earth's edge.
#include "air.glsl"
#include "tone.glsl"

uniform vec3 squash, eye, sun;

in vec3 place;
out vec4 pixel;

void main() {
    vec3 ray = normalize(place - eye / squash);
    if (length(cross(place, ray)) < 0.85) discard;  // the ground will cover this
    pixel = vec4(tone_map(haze_to_space(place, ray, normalize(sun)).glow), 0.0);
}

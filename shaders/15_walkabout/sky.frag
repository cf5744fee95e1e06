// Works out the sky's colour in one direction.
#include "hill_sky.glsl"
#include "tone.glsl"

in vec3 direction;
out vec4 pixel;

void main() {
    pixel = vec4(tone_map(hill_sky(normalize(direction))), 1.0);
}

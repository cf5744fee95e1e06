// The glow that the vertices found, fitted to the screen.
#include "colour.glsl"
#include "tone.glsl"

in vec3 glow;
out vec4 pixel;

void main() {
    pixel = vec4(srgb_from_linear(tone_map(glow)), 1.0);
}

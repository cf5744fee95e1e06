// A lit colour, with a chessboard of one-metre squares to show how far you have walked.
#include "colour.glsl"

uniform vec3 colour;

in vec3 position;
in vec3 normal;
out vec4 pixel;

void main() {
    float odd = mod(floor(position.x) + floor(position.z), 2.0);
    float light = 0.6 + dot(normal, vec3(-0.25, 0.4, 0.15));
    pixel = vec4(srgb_from_linear(colour * light * (normal.y > 0.5 ? 1.0 - 0.4 * odd : 1.0)), 1.0);
}

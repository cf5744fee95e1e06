// One plain colour.
#include "colour.glsl"

uniform vec3 colour;

out vec4 pixel;

void main() {
    pixel = vec4(srgb_from_linear(colour), 1.0);
}

// Encodes the light that the vertex shader chose.
#include "colour.glsl"

in vec3 light;
out vec4 pixel;

void main() {
    pixel = vec4(srgb_from_linear(light), 1.0);
}

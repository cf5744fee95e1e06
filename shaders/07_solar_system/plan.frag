#include "colour.glsl"

uniform vec3 tint;

out vec4 colour;

void main() {
    colour = vec4(srgb_from_linear(tint), 1.0);
}

// One plain colour.
#include "colour.glsl"

uniform vec3 tint;

out vec4 pixel;

void main() {
    pixel = vec4(srgb_from_linear(tint), 1.0);
}

// Paints the glow.
#include "colour.glsl"
#include "glow.glsl"

out vec4 pixel;

void main() {
    pixel = vec4(srgb_from_linear(glow()), 1.0);
}

// Runs once: stores the wave function in a texture.
#include "waves.glsl"

in vec2 uv;
out vec4 pixel;

void main() {
    pixel = ripple_pattern(uv) / 4.0 + 128.0 / 255.0;
}

// Runs once, to bake the ripples. Slopes from -2 to 2 are stored from 0 to 1.
#include "ripple_pattern.glsl"

in vec2 uv;
out vec4 pixel;

void main() {
    pixel = ripple_pattern(uv) / 4.0 + 128.0 / 255.0;
}

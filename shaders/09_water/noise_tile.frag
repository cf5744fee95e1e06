// Runs once, to bake a tile of noise that repeats without a seam.
#include "noise.glsl"

in vec2 uv;
out vec4 pixel;

void main() {
    vec2 bumps = octaves_of_noise(uv * 16.0, 16, 4, 0.6).xy;
    float broad = octaves_of_noise(uv * 4.0, 4, 7, 0.6).z;
    float fine = octaves_of_noise(uv * 64.0, 64, 3, 0.8).z;
    pixel = 0.5 + vec4(0.17 * bumps, 0.7 * broad, 0.6 * fine);
}

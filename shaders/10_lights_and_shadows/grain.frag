// Cloudy grey that repeats without a seam.
#include "noise.glsl"

in vec2 uv;
out vec4 pixel;

void main() {
    const int cells = 4, octaves = 6;
    const float gain = 0.86, contrast = 0.5;
    float cloud = octaves_of_noise(uv * float(cells), cells, octaves, gain).z;
    pixel = vec4(0.5 + contrast * cloud);
}

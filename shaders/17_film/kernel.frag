// Each pixel is a weighted sum of the nine texels round it.
#include "storable.glsl"

uniform sampler2D source;
uniform mat3 kernel;
out vec4 pixel;

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy), last = textureSize(source, 0) - 1;
    vec3 sum = vec3(0.0);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            ivec2 there = clamp(here + ivec2(column - 1, 1 - row), ivec2(0), last);
            sum += kernel[row][column] * texelFetch(source, there, 0).rgb;
        }
    }
    pixel = vec4(storable(sum), 1.0);
}

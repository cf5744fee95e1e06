#include "ground.glsl"

out vec4 pixel;

void main() {
    pixel = vec4(ground_colour(), 1.0);
}

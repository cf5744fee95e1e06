// Paints the sky into a cube map.
#include "hill_sky.glsl"

in vec3 direction;
out vec4 pixel;

void main() {
    pixel = vec4(hill_sky(normalize(direction)), 1.0);
}

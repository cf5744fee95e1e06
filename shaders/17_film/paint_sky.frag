// Lesson 15's sky, for a cube map. Its lower half mirrors its upper.
#include "hill_sky.glsl"

in vec3 direction;
out vec4 pixel;

void main() {
    pixel = vec4(hill_sky(normalize(vec3(direction.x, abs(direction.y), direction.z))), 1.0);
}

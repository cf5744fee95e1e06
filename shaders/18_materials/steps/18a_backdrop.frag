// The panorama, behind everything.
#include "develop.glsl"
#include "panorama.glsl"

in vec3 direction;
out vec4 pixel;

void main() {
    pixel = vec4(developed(panorama_radiance(direction)), 1.0);
}

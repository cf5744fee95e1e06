// The panorama, behind everything.
#include "exposed.glsl"
#include "panorama.glsl"

in vec3 direction;
out vec4 pixel;

void main() {
    pixel = vec4(exposed(panorama_radiance(direction)), 1.0);
}

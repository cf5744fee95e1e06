#include "film.glsl"

in vec3 glow;
out vec4 pixel;

void main() {
    vec3 colour = developed(glow);
    pixel = vec4(colour, min(4.0 * colour.b, 1.0));  // a bright sky hides the stars
}

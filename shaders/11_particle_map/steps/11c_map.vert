// Where each point of the relief is, and how large and how bright.
#include "relief.glsl"

void main() {
    vec3 position = raised_home();
    float width = gapless_width(), shade = hill_shade();
    place_point(position, width * cell, shade * colour.rgb);
}

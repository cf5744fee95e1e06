// Lays the points on the floor.
#include "place.glsl"

uniform float fill;

void main() {
    place_point(cell * vec3(home.x, 0.0, home.z), fill * cell, colour.rgb);
}

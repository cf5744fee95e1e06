// The fan, with a fixed number of rows.
#include "sea_vertex.glsl"

uniform float rows;

layout(location = 0) in vec2 grid;

void main() {
    vec2 xz = fan_point(grid);
    place_vertex(xz, fan_step(xz, rows));
}

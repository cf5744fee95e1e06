// A square of sea, shrunk to a width of 1.
#include "wave_maps.glsl"

uniform mat4 clip_from_tile;
uniform float patch_metres;

layout(location = 0) in vec2 grid;  // 0 to 1
out vec3 position;
out vec2 rest;  // where this water would be with no waves, in metres

void main() {
    rest = grid * patch_metres;
    vec3 shift = wave_shift(rest, patch_metres / 128.0) / patch_metres;
    position = vec3(grid.x - 0.5, 0.0, grid.y - 0.5) + shift;
    gl_Position = clip_from_tile * vec4(position, 1.0);
}

// Places a quarter of a tile relative to the eye.
#include "light_arriving.glsl"

uniform mat4 clip_from_relative;
uniform vec3 centre_from_eye;
uniform vec3 tile_on_map;  // its column and row, and how many rows there are

layout(location = 0) in vec3 from_centre;
layout(location = 1) in vec2 tile_uv;
out vec2 uv;
out vec2 map_uv;
invariant gl_Position;

void main() {
    uv = (256.0 * tile_uv + 3.5) / 263.0;  // skips the border, and goes to the middle of a texel
    map_uv = (tile_on_map.xy + tile_uv) / (vec2(2.0, 1.0) * tile_on_map.z);
    find_light(centre_from_eye + from_centre);
    gl_Position = clip_from_relative * vec4(relative, 1.0);
}

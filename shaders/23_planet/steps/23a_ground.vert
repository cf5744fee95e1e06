// Places a quarter of a tile relative to the eye.
#include "steps/23a_light_arriving.glsl"

uniform mat4 clip_from_relative;
uniform vec3 centre_from_eye;

layout(location = 0) in vec3 from_centre;
layout(location = 1) in vec2 tile_uv;
out vec2 uv;

void main() {
    uv = (256.0 * tile_uv + 3.5) / 263.0;  // skips the border, and goes to the middle of a texel
    find_light(centre_from_eye + from_centre);
    gl_Position = clip_from_relative * vec4(relative, 1.0);
}

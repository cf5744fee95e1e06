// Places a quarter of a tile relative to the eye.
uniform mat4 clip_from_relative;
uniform vec3 centre_from_eye;

layout(location = 0) in vec3 from_centre;
layout(location = 1) in vec2 tile_uv;
out vec2 uv;

void main() {
    vec3 relative = centre_from_eye + from_centre;
    gl_Position = clip_from_relative * vec4(relative, 1.0);
    uv = tile_uv;
}

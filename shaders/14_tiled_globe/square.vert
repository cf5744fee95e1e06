// A tile as a plain square, already bent onto the Earth.
uniform mat4 clip_from_world;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 tile_uv;
out vec3 world;
out vec2 uv;

void main() {
    world = position;
    uv = tile_uv;
    gl_Position = clip_from_world * vec4(position, 1.0);
}

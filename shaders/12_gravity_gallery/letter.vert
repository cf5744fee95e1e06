// Puts a corner of a letter on the sign.
uniform mat4 clip_from_world;
uniform mat4 world_from_model;

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 atlas_uv;
out vec3 world_position;
out vec2 uv;

void main() {
    uv = atlas_uv;
    world_position = (world_from_model * vec4(position, 0.0, 1.0)).xyz;
    gl_Position = clip_from_world * vec4(world_position, 1.0);
}

// Puts a ball in the world, for a light that has a place.
uniform mat4 world_from_model;
uniform mat4 clip_from_world;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 corner_uv;
out vec3 world_position;
out vec3 world_normal;
out vec2 uv;

void main() {
    world_position = (world_from_model * vec4(position, 1.0)).xyz;
    world_normal = mat3(world_from_model) * normal;  // enough, since a ball is scaled equally in all directions
    uv = corner_uv;
    gl_Position = clip_from_world * vec4(world_position, 1.0);
}

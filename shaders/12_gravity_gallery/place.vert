// Stretches a mesh of unit size to its size in metres, and puts it in the room.
uniform mat4 clip_from_world;
uniform mat4 world_from_model;  // it only turns and moves, so it serves for normals too
uniform vec3 extent;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
out vec3 local;  // metres from the middle of the shape, along its own axes
out vec3 world_position;
flat out vec3 world_normal;
flat out vec3 local_extent;
flat out vec2 world_right;

void main() {
    local = extent * position;
    local_extent = extent;
    world_position = (world_from_model * vec4(local, 1.0)).xyz;
    world_normal = mat3(world_from_model) * normal;
    world_right = world_from_model[0].xy;
    gl_Position = clip_from_world * vec4(world_position, 1.0);
}

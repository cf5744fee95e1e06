// Stretches the rim to the size of a slab.
uniform mat4 clip_from_world;
uniform mat4 world_from_model;
uniform vec3 extent;  // half the width, half the height, and the thickness

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
out vec3 world_position;
out vec3 world_normal;
out float from_back;  // 0 at the back and 1 at the front

void main() {
    world_position = (world_from_model * vec4(extent * position, 1.0)).xyz;
    world_normal = mat3(world_from_model) * normal;
    from_back = 1.0 + position.z;
    gl_Position = clip_from_world * vec4(world_position, 1.0);
}

uniform mat4 clip_from_world;
layout(location = 0) in vec3 position;
layout(location = 2) in vec2 corner_uv;
out vec3 world_position;
out vec2 mesh_uv;

void main() {
    world_position = position;  // the Earth stays still, and the Sun and stars go round it
    mesh_uv = corner_uv;
    gl_Position = clip_from_world * vec4(position, 1.0);
}

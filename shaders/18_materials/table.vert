// The table's mesh is already in its place.
uniform mat4 clip_from_world;

layout(location = 0) in vec3 table_position;
layout(location = 1) in vec3 table_normal;
out vec3 position;
out float upward;

void main() {
    position = table_position;
    upward = table_normal.y;
    gl_Position = clip_from_world * vec4(position, 1.0);
}

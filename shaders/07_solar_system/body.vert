// Puts one body's ball in its place.
uniform mat4 clip_from_model;
uniform vec3 squash;  // a spinning planet bulges, so y is a little under 1

layout(location = 0) in vec3 position;
layout(location = 2) in vec2 corner_uv;
out vec3 on_sphere;
out vec2 uv;

void main() {
    on_sphere = position;
    uv = corner_uv;
    gl_Position = clip_from_model * vec4(position * squash, 1.0);
}

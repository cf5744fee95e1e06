// A ball of radius 1 round the origin. The Earth stays still, and everything else goes round it.
uniform mat4 clip_from_world;
layout(location = 0) in vec3 position;
layout(location = 2) in vec2 corner_uv;
out vec3 world_position;
out vec2 uv;

void main() {
    world_position = position;
    uv = corner_uv;
    gl_Position = clip_from_world * vec4(position, 1.0);
}

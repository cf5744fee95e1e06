// A ball of radius 1 round the origin. The Earth stays still, and everything else goes round it.
uniform mat4 clip_from_world;
layout(location = 0) in vec3 position;
out vec3 world_position;

void main() {
    world_position = position;
    gl_Position = clip_from_world * vec4(position, 1.0);
}

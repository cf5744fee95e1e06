// The ground's vertices are in the world's space already.
#include "scene.glsl"

layout(location = 0) in vec3 world_position;
out vec3 position;

void main() {
    position = world_position;
    gl_Position = clip_from_world * vec4(world_position, 1.0);
}

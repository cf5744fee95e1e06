// Puts a prop in front of the camera.
#include "surface.glsl"

uniform mat4 clip_from_world;

void main() {
    hand_on_surface();
    gl_Position = clip_from_world * vec4(world_position, 1.0);
}

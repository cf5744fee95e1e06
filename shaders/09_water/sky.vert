// One triangle that covers the frame, as far away as anything can be.
#include "scene.glsl"

layout(location = 0) in vec2 screen;
out vec3 ray;

void main() {
    ray = ray_through(screen);
    gl_Position = vec4(screen, 1.0, 1.0);
}

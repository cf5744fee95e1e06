// Draws a particle that the CPU has moved.
#include "flat_dot.glsl"

layout(location = 0) in vec3 point;
layout(location = 1) in float speed;
out vec3 light;

void main() {
    light = dot_colour(speed);
    gl_Position = clip_of(point);
    gl_PointSize = 1.0;
}

#include "flat_map.glsl"

layout(location = 0) in vec3 point;
layout(location = 1) in float speed;
uniform float stamp;  // the time, from 0 to 1: it becomes the point's depth
out vec3 light;

void main() {
    light = speed_colour(speed);
    gl_Position = vec4(clip_of(point), 2.0 * stamp - 1.0, 1.0);
    gl_PointSize = 1.0;
}

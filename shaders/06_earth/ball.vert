// A ball that is never seen itself: it covers the pixels where there is something to see.
uniform mat4 clip_from_world;
uniform vec4 ball;  // its centre and radius
layout(location = 0) in vec3 position;
out vec3 world_position;

void main() {
    world_position = ball.xyz + ball.w * position;
    gl_Position = clip_from_world * vec4(world_position, 1.0);
}

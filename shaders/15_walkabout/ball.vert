// Moves and sizes a ball of radius 1.
uniform mat4 clip_from_world;
uniform vec4 ball;  // its centre, then its radius

layout(location = 0) in vec3 model_position;
out vec3 world_position;
out vec3 world_normal;

void main() {
    world_position = ball.xyz + ball.w * model_position;
    world_normal = model_position;
    gl_Position = clip_from_world * vec4(world_position, 1.0);
}

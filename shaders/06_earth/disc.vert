// A disc that faces the eye, and covers the same pixels as a ball would.
uniform mat4 clip_from_world;
uniform vec3 eye;
uniform vec4 ball;  // its centre and radius
layout(location = 0) in vec2 corner;
out vec3 world_position;

void main() {
    vec3 to_eye = normalize(eye - ball.xyz);
    vec3 right = normalize(vec3(to_eye.z + 1e-9, 0.0, -to_eye.x));
    vec3 above = cross(to_eye, right);
    float sine = ball.w / distance(eye, ball.xyz);
    float radius = ball.w / sqrt(1.0 - sine * sine);
    world_position = ball.xyz + radius * (corner.x * right + corner.y * above);
    gl_Position = clip_from_world * vec4(world_position, 1.0);
}

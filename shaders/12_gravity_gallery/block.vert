// Stretches a square to the size of a block, turns it, and moves it.
uniform vec2 clip_from_metres;
uniform vec3 pose;  // x, y and angle
uniform vec2 half_size;

layout(location = 0) in vec2 position;

void main() {
    mat2 turn = mat2(cos(pose.z), sin(pose.z), -sin(pose.z), cos(pose.z));
    gl_Position = vec4(clip_from_metres * (pose.xy + turn * (half_size * position)), 0.0, 1.0);
}

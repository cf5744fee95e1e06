// A point on one of the wind's paths. It is seen only from far away, so floats are exact enough.
uniform mat4 clip_from_relative;
uniform vec3 eye_metres;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 along_phase_speed;
out vec3 path;
out float facing;

void main() {
    path = along_phase_speed;
    facing = dot(normalize(position), normalize(eye_metres - position));
    gl_Position = clip_from_relative * vec4(position - eye_metres, 1.0);
}

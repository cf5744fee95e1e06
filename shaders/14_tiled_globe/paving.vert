// The sum is the same wherever the origin is: what matters is how large its two parts are.
uniform mat4 clip_from_relative;
uniform vec3 origin_from_eye;

layout(location = 0) in vec3 from_origin;
layout(location = 1) in vec2 paving_metres;
out vec2 uv;

void main() {
    gl_Position = clip_from_relative * vec4(origin_from_eye + from_origin, 1.0);
    uv = paving_metres;
}

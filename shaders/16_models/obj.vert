// The fox stands where its file puts it.
uniform mat4 clip_from_world;

layout(location = 0) in vec3 model_position;
layout(location = 1) in vec3 model_normal;
layout(location = 2) in vec2 model_uv;
out vec3 normal;
out vec2 uv;

void main() {
    normal = model_normal;
    uv = model_uv;
    gl_Position = clip_from_world * vec4(model_position, 1.0);
}

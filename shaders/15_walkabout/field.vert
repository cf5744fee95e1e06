// Places a box. None is turned, so its normals need no matrix.
uniform mat4 clip_from_world;
uniform mat4 world_from_model;

layout(location = 0) in vec3 model_position;
layout(location = 1) in vec3 model_normal;
out vec3 position;
out vec3 normal;

void main() {
    position = vec3(world_from_model * vec4(model_position, 1.0));
    normal = model_normal;
    gl_Position = clip_from_world * vec4(position, 1.0);
}

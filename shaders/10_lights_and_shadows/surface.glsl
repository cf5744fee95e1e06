// For a vertex shader: hands on where a prop's surface is, and which way it faces.
uniform mat4 world_from_model;
uniform mat3 normal_matrix;

layout(location = 0) in vec3 model_position;
layout(location = 1) in vec3 model_normal;
layout(location = 2) in vec2 model_uv;
out vec3 world_position;
out vec3 blended_normal;
out vec2 uv;

void hand_on_surface() {
    world_position = (world_from_model * vec4(model_position, 1.0)).xyz;
    blended_normal = normalize(normal_matrix * model_normal);
    uv = model_uv;
}

// Puts one instance of a mesh in its place in the courtyard. Step 15b builds this.
uniform mat4 clip_from_world;

layout(location = 0) in vec3 model_position;
layout(location = 1) in vec3 model_normal;
layout(location = 3) in mat4 world_from_model;  // a location for each column: 3 to 6
layout(location = 7) in vec4 piece_finish;
layout(location = 8) in float piece_pattern;

out vec3 world_position;
out vec3 world_normal;
flat out vec4 finish;  // the colour, then the roughness
flat out float pattern;

void main() {
    world_position = vec3(world_from_model * vec4(model_position, 1.0));
    world_normal = normalize(transpose(inverse(mat3(world_from_model))) * model_normal);
    finish = piece_finish;
    pattern = piece_pattern;
    gl_Position = clip_from_world * vec4(world_position, 1.0);
}

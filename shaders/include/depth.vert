// Draws a mesh into a shadow map. Step 10d builds this.
uniform mat4 clip_from_world;  // the light's camera
uniform mat4 world_from_model;

layout(location = 0) in vec3 model_position;

void main() {
    gl_Position = clip_from_world * (world_from_model * vec4(model_position, 1.0));
}

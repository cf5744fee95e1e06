// For Skybox: a triangle that covers the viewport, as far away as can be. Step 15f builds this.
uniform mat3 direction_from_screen;

layout(location = 0) in vec2 position;
out vec3 direction;  // in the world, and not of length 1

void main() {
    direction = direction_from_screen * vec3(position, 1.0);
    gl_Position = vec4(position, 1.0, 1.0);
}

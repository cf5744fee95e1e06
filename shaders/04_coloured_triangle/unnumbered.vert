uniform vec2 square_scale;
in float weight;  // declared, but never used
in vec3 colour;
in vec2 position;
out vec3 blended_colour;

void main() {
    blended_colour = colour;
    gl_Position = vec4(position * square_scale, 0.0, 1.0);
}

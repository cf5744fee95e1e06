uniform vec2 square_scale;
layout(location = 0) in vec2 position;
layout(location = 1) in vec3 colour;
out vec3 blended_colour;

void main() {
    blended_colour = colour;
    gl_Position = vec4(position * square_scale, 0.0, 1.0);
}

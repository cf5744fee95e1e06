in vec3 blended_colour;  // a mixture of the three corners' values
out vec4 pixel;

void main() {
    pixel = vec4(blended_colour, 1.0);
}

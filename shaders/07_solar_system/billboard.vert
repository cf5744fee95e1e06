// A square that lies flat on the screen.
uniform vec2 centre, half_size;  // in clip space

layout(location = 0) in vec2 corner;
out vec2 place;  // from -1 to 1 across the square

void main() {
    place = corner;
    gl_Position = vec4(centre + corner * half_size, 0.0, 1.0);
}

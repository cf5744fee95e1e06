// The corners of the patches go through untouched.
layout(location = 0) in vec2 grid;
out vec2 corner;

void main() {
    corner = grid;
}

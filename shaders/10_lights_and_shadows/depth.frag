// There is no colour to write, and OpenGL records the depth by itself.
void main() {}

// There is no colour to write, and OpenGL records the depth by itself. Step 10d builds this.
void main() {}

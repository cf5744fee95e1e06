// Depth is all that is wanted, and OpenGL writes that unasked.
void main() {}

// One triangle that covers the frame.
layout(location = 0) in vec2 screen;

void main() {
    gl_Position = vec4(screen, 0.5, 1.0);
}

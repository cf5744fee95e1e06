// A flat plan, moved and magnified.
uniform vec2 zoom, middle;

layout(location = 0) in vec2 position;

void main() {
    gl_Position = vec4((position - middle) * zoom, 0.0, 1.0);
}

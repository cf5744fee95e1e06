out vec4 pixel;

void main() {
    pixel = vec4(1.0, 0.8, 0.45, 1.0) * 0.45;
}

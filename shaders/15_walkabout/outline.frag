// One flat colour.
out vec4 pixel;

void main() {
    pixel = vec4(1.0, 0.75, 0.05, 1.0);
}

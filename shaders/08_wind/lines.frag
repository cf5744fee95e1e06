in vec2 stroke;  // -1 to 1 across the line, and how strongly it is drawn
out vec4 coverage;

void main() {
    coverage = vec4(stroke.y * smoothstep(0.0, 1.0, 1.0 - abs(stroke.x)));
}

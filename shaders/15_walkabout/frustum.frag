// A faint face with bright edges.
in vec2 on_face;
out vec4 pixel;

void main() {
    const float edge_pixels = 1.5, faint = 0.12;
    vec2 pixels_in = (1.0 - abs(on_face)) / max(fwidth(on_face), 1e-6);
    float edge = 1.0 - smoothstep(edge_pixels - 0.5, edge_pixels + 0.5, min(pixels_in.x, pixels_in.y));
    pixel = vec4(0.2, 0.9, 1.0, mix(faint, 1.0, edge));
}

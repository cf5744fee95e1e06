// For full_screen_triangle(): runs a fragment shader on every pixel.
layout(location = 0) in vec2 position;
out vec2 uv;  // 0 to 1 across the viewport, from its bottom left corner

void main() {
    uv = 0.5 * position + 0.5;
    gl_Position = vec4(position, 0.0, 1.0);
}

uniform vec2 position;
uniform float size_pixels;

void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    gl_PointSize = size_pixels;
}

// Pins the picture to the corners of a rectangle.
uniform float repeat;
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 corner_uv;
out vec2 uv;

void main() {
    uv = 0.5 + repeat * (corner_uv - 0.5);  // spreads out from the picture's middle
    gl_Position = vec4(position, 0.0, 1.0);
}

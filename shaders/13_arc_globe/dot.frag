// Cuts a disc out of the square.
in vec2 offset;
flat in float radius_pixels;
flat in vec4 colour;
out vec4 light;

void main() {
    light = colour * clamp(radius_pixels + 0.5 - length(offset), 0.0, 1.0);
}

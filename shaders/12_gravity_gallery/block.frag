#include "colour.glsl"

uniform vec3 colour;

in vec2 local;
out vec4 pixel;

void main() {
    vec2 pixels_inside = (1.0 - abs(local)) / fwidth(local);
    pixel = vec4(srgb_from_linear(colour), clamp(min(pixels_inside.x, pixels_inside.y), 0.0, 1.0));
}

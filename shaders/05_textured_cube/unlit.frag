// The picture just as it is, with no lighting.
#include "colour.glsl"
#include "picture.glsl"

in vec2 uv;
out vec4 pixel;

void main() {
    pixel = vec4(srgb_from_linear(picture_colour(uv)), 1.0);
}

// Colours a model.
#include "colour.glsl"
#include "model_normal.glsl"

out vec4 pixel;

void main() {
    pixel = vec4(linear_from_srgb(0.5 + 0.5 * vertex_normal()), 1.0);
}

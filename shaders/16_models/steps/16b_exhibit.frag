// Colours a model.
#include "colour.glsl"
#include "unit.glsl"

in vec3 surface_normal;
out vec4 pixel;

void main() {
    pixel = vec4(linear_from_srgb(0.5 + 0.5 * unit(surface_normal)), 1.0);
}

#include "colour.glsl"
#include "model.glsl"

in vec3 position;
in vec3 surface;
out vec4 pixel;

void main() {
    bool flooded = ground_height(position.xz) < surface.z;
    vec3 colour = flooded ? painted_water(surface.xy, position) : ground_colour(position.xz);
    pixel = vec4(srgb_from_linear(colour), 1.0);
}

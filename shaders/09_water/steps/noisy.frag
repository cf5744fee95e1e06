#include "colour.glsl"
#include "model.glsl"
#include "noise.glsl"

uniform int octaves;

in vec3 position;
in vec3 surface;
out vec4 pixel;

void main() {
    vec3 water = painted_water(surface.xy + noise_slope(position.xz, octaves), position);
    pixel = vec4(srgb_from_linear(ground_height(position.xz) < surface.z ? water : ground_colour(position.xz)), 1.0);
}

// Runs for each new vertex, and does what sea.vert did.
#include "patch_step.glsl"
#include "sea_vertex.glsl"

layout(quads, fractional_odd_spacing) in;

in vec2 patch_corner[];

void main() {
    vec2 xz = fan_point(mix(patch_corner[0], patch_corner[3], gl_TessCoord.xy));
    place_vertex(xz, wanted_step(xz));
}

// The courtyard, at dusk.
#include "courtyard_surface.glsl"
#include "dusk.glsl"

uniform vec3 eye;
out vec4 pixel;

void main() {
    CourtyardSurface surface = courtyard_surface();
    Paint paint = paint_from(surface.colour, vec2(0.0, surface.roughness));
    pixel = vec4(seen_at_dusk(paint, vec3(0.0), world_position, surface.normal, eye - world_position), 1.0);
}

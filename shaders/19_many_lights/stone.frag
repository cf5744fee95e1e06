// The courtyard's surfaces, with no light on them.
#include "courtyard_surface.glsl"
#include "g_buffer_out.glsl"

void main() {
    CourtyardSurface surface = courtyard_surface();
    record(Material(surface.colour, surface.normal, 0.0, surface.roughness), world_position, vec3(0.0), 1.0);
}

// The courtyard by lamplight.
#include "courtyard_surface.glsl"
#include "lamplight.glsl"

out vec4 pixel;

void main() {
    CourtyardSurface surface = courtyard_surface();
    pixel = vec4(surface.colour * lamplight(world_position, surface.normal), 1.0);
}

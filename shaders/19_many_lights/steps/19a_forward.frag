// Forward shading: works out the surface, and lights it at once.
#include "courtyard_surface.glsl"
#include "steps/19a_skylight.glsl"
#include "view.glsl"

out vec4 pixel;

void main() {
    CourtyardSurface surface = courtyard_surface();
    Material material = Material(surface.colour, surface.normal, 0.0, surface.roughness);
    vec3 to_eye = normalize(eye - world_position);
    vec3 light = skylight(material, to_eye, 1.0, 1.0);
    pixel = vec4(light, 1.0);
}

// Colours the courtyard.
#include "courtyard_surface.glsl"
#include "lights.glsl"

out vec4 pixel;

vec3 plain_light(vec3 normal) {
    const vec3 to_light = vec3(-0.8, 0.4, 0.45);
    return 0.8 * facing(normal, to_light) + hemisphere_light(vec3(0.4, 0.45, 0.55), vec3(0.15), normal);
}

void main() {
    CourtyardSurface surface = courtyard_surface();
    pixel = vec4(surface.colour * plain_light(surface.normal), 1.0);
}

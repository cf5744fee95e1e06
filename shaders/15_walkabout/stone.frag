// Colours the courtyard.
#include "courtyard_light.glsl"
#include "courtyard_surface.glsl"
#include "tone.glsl"

uniform vec3 eye;
out vec4 pixel;

void main() {
    CourtyardSurface surface = courtyard_surface();
    vec3 to_eye = normalize(eye - world_position);
    vec3 light = courtyard_light(world_position, surface.normal, to_eye, surface.colour, surface.roughness);
    pixel = vec4(tone_map(light), 1.0);
}

// Forward shading: works out the surface, and lights it at once.
#include "courtyard_surface.glsl"
#include "float_table.glsl"
#include "lamplight.glsl"
#include "steps/19a_skylight.glsl"
#include "view.glsl"

uniform sampler2D lamps;
uniform int lamp_count;
out vec4 pixel;

void main() {
    CourtyardSurface surface = courtyard_surface();
    Material material = Material(surface.colour, surface.normal, 0.0, surface.roughness);
    vec3 to_eye = normalize(eye - world_position);
    vec3 light = skylight(material, to_eye, 1.0, 1.0);
    for (int i = 0; i < lamp_count; ++i) {
        vec4 ball = table_entry(lamps, 2 * i), intensity = table_entry(lamps, 2 * i + 1);
        light += lamplight(material, world_position, to_eye, ball, intensity.rgb);
    }
    pixel = vec4(light, 1.0);
}

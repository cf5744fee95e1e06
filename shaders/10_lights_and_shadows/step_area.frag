#include "area_light.glsl"
#include "colour.glsl"
#include "fragment.glsl"

uniform Panel panel;
uniform vec3 colour;
uniform bool glows;

void main() {
    vec3 arriving = panel.colour * panel_share(panel, position, normalize(blended_normal));
    pixel = vec4(srgb_from_linear(glows ? panel.colour : colour * (arriving + 0.01)), 1.0);
}

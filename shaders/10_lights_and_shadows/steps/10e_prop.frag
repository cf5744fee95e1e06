// The colour of one pixel of a prop.
#include "colour.glsl"
#include "steps/10e_reach.glsl"
#include "steps/10c_shade.glsl"
#include "tone.glsl"

uniform vec3 eye;
uniform vec3 colour;

in vec3 world_position;
in vec3 blended_normal;
out vec4 pixel;

void main() {
    vec3 normal = normalize(blended_normal), to_eye = normalize(eye - world_position);
    Reach reach = Reach(0.0, 0.0, 0.0, 0.0);
    if (material >= lambert) reach = reach_at(world_position, normal);
    vec3 light = shade(colour, world_position, normal, to_eye, reach);

    light = tone_map(material == unlit ? colour : light);
    if (material == normal_colours) light = linear_from_srgb(0.5 + 0.5 * normal);
    pixel = vec4(light, 1.0);
}

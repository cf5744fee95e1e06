// The colour of one pixel of a prop.
#include "colour.glsl"
#include "steps/10j_reach.glsl"
#include "steps/10k_shade.glsl"
#include "tone.glsl"

uniform vec3 eye;
uniform vec3 dark, pale;
uniform sampler2D grain;
uniform vec2 grain_repeats;

in vec3 world_position;
in vec3 blended_normal;
in vec2 uv;
out vec4 pixel;

void main() {
    vec3 normal = normalize(blended_normal), to_eye = normalize(eye - world_position);
    vec3 colour = mix(dark, pale, texture(grain, uv * grain_repeats).r);
    Reach reach = Reach(0.0, 0.0, 0.0, 0.0);
    if (material >= lambert) reach = reach_at(world_position, normal);
    vec3 light = shade(colour, world_position, normal, to_eye, reach);

    light = tone_map(material == unlit ? colour : light);
    if (material == normal_colours) light = linear_from_srgb(0.5 + 0.5 * normal);
    pixel = vec4(light, 1.0);
}

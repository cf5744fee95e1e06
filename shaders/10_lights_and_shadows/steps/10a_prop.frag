// The colour of one pixel of a prop.
#include "colour.glsl"
#include "materials.glsl"
#include "tone.glsl"

uniform vec3 eye;
uniform vec3 to_light;
uniform vec3 colour;

in vec3 world_position;
in vec3 blended_normal;
out vec4 pixel;

void main() {
    vec3 normal = normalize(blended_normal), to_eye = normalize(eye - world_position);
    float falling = max(dot(normal, to_light), 0.0);
    vec3 light = 0.05 * colour + falling * reflectance(colour, normal, to_light, to_eye);

    light = tone_map(material == unlit ? colour : light);
    if (material == normal_colours) light = linear_from_srgb(0.5 + 0.5 * normal);
    pixel = vec4(light, 1.0);
}

#include "colour.glsl"
#include "fragment.glsl"
#include "materials.glsl"

uniform int material;
uniform vec3 colour, eye, to_light;
uniform float gloss, shininess;

void main() {
    vec3 normal = normalize(blended_normal), to_eye = normalize(eye - position);
    float arriving = max(dot(normal, to_light), 0.0);
    vec3 light = 0.05 * colour + arriving * (colour + gloss * highlight(material, shininess, normal, to_light, to_eye));

    if (material == unlit) light = colour;
    pixel = vec4(material == normal_colours ? 0.5 + 0.5 * normal : srgb_from_linear(light), 1.0);
}

// The light that a ball sends to the eye.
#include "steps/18l_shade.glsl"

uniform vec3 eye;

in vec3 position, outward;
flat in vec3 colour;
flat in float metallic, roughness;
out vec4 pixel;

void main() {
    vec3 normal = normalize(outward), to_eye = normalize(eye - position);
    Reflector surface = make_reflector(colour, metallic, roughness, normal, to_eye);
    vec3 light = shade(surface, position, normal, 1.0);
    pixel = vec4(exposed(light), 1.0);
}

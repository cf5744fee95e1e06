// The light that a ball sends to the eye.
#include "exposed.glsl"
#include "environment.glsl"

uniform vec3 eye;

in vec3 position, outward;
flat in vec3 colour;
flat in float metallic, roughness;
out vec4 pixel;

void main() {
    vec3 normal = normalize(outward), to_eye = normalize(eye - position);
    Reflector surface = make_reflector(colour, metallic, roughness, normal, to_eye);
    vec3 light = lit_by_sky(surface) + lit_by_key(surface);
    pixel = vec4(exposed(light), 1.0);
}

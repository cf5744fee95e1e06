// The light that a ball sends to the eye.
#include "exposed.glsl"
#include "panorama.glsl"

uniform vec3 eye;

in vec3 position, outward;
flat in vec3 colour;
flat in float metallic, roughness;
out vec4 pixel;

void main() {
    vec3 normal = normalize(outward), to_eye = normalize(eye - position);
    vec3 light = colour * panorama_radiance(reflect(-to_eye, normal));
    pixel = vec4(exposed(light), 1.0);
}

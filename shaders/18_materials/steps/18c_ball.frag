// The light that a ball sends to the eye.
#include "exposed.glsl"
#include "panorama.glsl"
#include "irradiance.glsl"
#include "key_light.glsl"
#include "lights.glsl"

uniform vec3 eye;

in vec3 position, outward;
flat in vec3 colour;
flat in float metallic, roughness;
out vec4 pixel;

void main() {
    vec3 normal = normalize(outward), to_eye = normalize(eye - position);
    vec3 from_key = key_irradiance * facing(normal, key_disc.xyz) / pi;
    vec3 matte = position.x < 0.0 ? matte_light(normal) : from_key;
    vec3 light = colour * (roughness > 0.0 ? matte : panorama_radiance(reflect(-to_eye, normal)));
    pixel = vec4(exposed(light), 1.0);
}

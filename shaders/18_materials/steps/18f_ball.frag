// The light that a ball sends to the eye.
#include "exposed.glsl"
#include "key_light.glsl"
#include "lights.glsl"
#include "masking.glsl"
#include "fresnel.glsl"

uniform vec3 eye;

in vec3 position, outward;
flat in vec3 colour;
flat in float metallic, roughness;
out vec4 pixel;

// What the facets send to the eye from the key light.
vec3 highlight(vec3 normal, vec3 to_eye, float alpha, vec3 f0) {
    vec3 halfway = halfway_between(to_eye, key_disc.xyz);
    vec3 fresnel = schlick(f0, vec3(1.0), dot(to_eye, halfway));
    float reflection = facet_reflection(normal, to_eye, key_disc.xyz, alpha);
    return key_irradiance * fresnel * reflection;
}

void main() {
    vec3 normal = normalize(outward), to_eye = normalize(eye - position);
    float alpha = alpha_from(roughness);
    vec3 f0 = mix(coat_f0, colour, metallic);
    vec3 light = highlight(normal, to_eye, alpha, f0);
    light += (1.0 - metallic) * colour / pi * key_irradiance * facing(normal, key_disc.xyz);
    pixel = vec4(exposed(light), 1.0);
}

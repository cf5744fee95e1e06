// The light that a ball sends to the eye.
#include "exposed.glsl"
#include "key_light.glsl"
#include "lights.glsl"
#include "microfacets.glsl"

uniform vec3 eye;

in vec3 position, outward;
flat in vec3 colour;
flat in float metallic, roughness;
out vec4 pixel;

// What the facets send to the eye from the key light.
vec3 highlight(vec3 normal, vec3 to_eye, float alpha) {
    vec3 halfway = halfway_between(to_eye, key_disc.xyz);
    float lit = step(0.0, dot(normal, key_disc.xyz));
    float reflection = lit * facet_density(normal, halfway, alpha) / (4.0 * eye_cosine(normal, to_eye));
    return key_irradiance * reflection;
}

void main() {
    vec3 normal = normalize(outward), to_eye = normalize(eye - position);
    float alpha = alpha_from(roughness);
    vec3 light = highlight(normal, to_eye, alpha);
    pixel = vec4(exposed(light), 1.0);
}

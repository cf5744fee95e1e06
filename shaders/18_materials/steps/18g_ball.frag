// The light that a ball sends to the eye.
#include "exposed.glsl"
#include "key_light.glsl"
#include "masking.glsl"
#include "fresnel.glsl"
#include "facet_sampling.glsl"
#include "panorama.glsl"

uniform vec3 eye;
uniform int samples;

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

// The same from the whole panorama: the mean over many facets of what each one mirrors.
vec3 sampled_reflection(vec3 normal, vec3 to_eye, float alpha, vec3 f0) {
    mat3 axes = axes_round(normal);
    vec3 local_eye = vec3((to_eye * axes).xy, eye_cosine(normal, to_eye));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < samples; ++i) {
        vec3 facet = visible_facet(local_eye, alpha, spread_point(i, samples));
        vec3 to_light = reflect(-local_eye, facet);
        vec3 weight = schlick(f0, vec3(1.0), dot(local_eye, facet)) * lit_share(local_eye.z, to_light.z, alpha);
        sum += weight * panorama_radiance(axes * to_light);
    }
    return sum / float(samples);
}

void main() {
    vec3 normal = normalize(outward), to_eye = normalize(eye - position);
    float alpha = alpha_from(roughness);
    vec3 f0 = mix(coat_f0, colour, metallic);
    vec3 light = sampled_reflection(normal, to_eye, alpha, f0);
    pixel = vec4(exposed(light), 1.0);
}

// glTF's metallic-roughness material: a metal, or a matte colour under a clear coat. Step 18k builds this.
#include "bounces.glsl"
#include "fresnel.glsl"
#include "lights.glsl"
#include "masking.glsl"

// One point of a material, as it is seen from one direction.
struct Reflector {
    vec3 normal, to_eye;
    vec3 matte;    // the share of light that goes in and is scattered out again
    vec3 f0, f90;  // what its facets mirror, with the later bounces counted in
    float roughness;
    Lobe lobe;
};

Reflector make_reflector(vec3 base_colour, float metallic, float roughness, vec3 normal, vec3 to_eye) {
    Lobe lobe = lobe_at(eye_cosine(normal, to_eye), roughness);
    vec3 coat_gain = bounce_gain(lobe, coat_f0), metal_gain = bounce_gain(lobe, base_colour);
    vec3 through_coat = 1.0 - coat_gain * lobe_albedo(lobe, coat_f0, vec3(1.0));
    vec3 matte = (1.0 - metallic) * base_colour * through_coat;
    vec3 f0 = mix(coat_gain * coat_f0, metal_gain * base_colour, metallic);
    return Reflector(normal, to_eye, matte, f0, mix(coat_gain, metal_gain, metallic), roughness, lobe);
}

// The share of even light that its facets mirror.
vec3 glossy_albedo(Reflector surface) {
    return lobe_albedo(surface.lobe, surface.f0, surface.f90);
}

// What the facets send to the eye from a round light, so many radians in radius, whose irradiance face on is 1.
vec3 highlight_from(Reflector surface, vec3 to_light, float radius) {
    float alpha = length(vec2(alpha_from(surface.roughness), 0.5 * radius));
    vec3 fresnel = schlick(surface.f0, surface.f90, dot(surface.to_eye, halfway_between(surface.to_eye, to_light)));
    return fresnel * facet_reflection(surface.normal, surface.to_eye, to_light, alpha);
}

// The same for the whole material. With a radius of 0, this is its BRDF times the light's cosine.
vec3 reflected_from(Reflector surface, vec3 to_light, float radius) {
    return surface.matte / pi * facing(surface.normal, to_light) + highlight_from(surface, to_light, radius);
}

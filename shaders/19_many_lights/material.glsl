// All that lighting needs to know of a surface, and what it sends to the eye from one light.
#include "fresnel.glsl"
#include "lights.glsl"
#include "masking.glsl"

struct Material {
    vec3 colour, normal;
    float metallic, roughness;
};

vec3 matte_of(Material material) {
    return (1.0 - material.metallic) * (1.0 - coat_f0) * material.colour;
}

vec3 mirrored_by(Material material, float cosine) {
    return schlick(mix(coat_f0, material.colour, material.metallic), vec3(1.0), cosine);
}

// For a light whose irradiance face on is 1.
vec3 reflected(Material material, vec3 to_eye, vec3 to_light) {
    const float least_alpha = 0.05;  // our lights have no size, so a true mirror would never show one
    float alpha = max(alpha_from(material.roughness), least_alpha);
    vec3 fresnel = mirrored_by(material, dot(to_eye, halfway_between(to_eye, to_light)));
    return matte_of(material) / pi * facing(material.normal, to_light) +
           fresnel * facet_reflection(material.normal, to_eye, to_light, alpha);
}

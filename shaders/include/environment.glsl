// A material in the light of an Environment. Step 18k builds this.
#include "irradiance.glsl"
#include "key_light.glsl"
#include "prefiltered.glsl"
#include "reflector.glsl"

// From all but the key light. Multiply it by the share of the sky that the point can see.
vec3 lit_by_sky(Reflector surface) {
    vec3 mirrored = lobe_direction(surface.lobe, surface.normal, surface.to_eye);
    return surface.matte * matte_light(surface.normal) +
           glossy_albedo(surface) * glossy_light(mirrored, surface.lobe.roughness);
}

// Multiply this by 0 in the key light's shadow.
vec3 lit_by_key(Reflector surface) {
    return key_irradiance * reflected_from(surface, key_disc.xyz, key_disc.w);
}

// What a surface reflects of the sky and the key light.
#include "material.glsl"
#include "night_air.glsl"

// `open_sky` and `unshadowed` are the shares of each that reach it.
vec3 skylight(Material material, vec3 to_eye, float open_sky, float unshadowed) {
    const vec3 above = vec3(0.04, 0.07, 0.19), below = vec3(0.11, 0.07, 0.09);
    vec3 matte = matte_of(material) * hemisphere_light(above, below, material.normal);
    vec3 gloss = mirrored_by(material, dot(material.normal, to_eye)) * night_air(reflect(-to_eye, material.normal));
    vec3 key = key_irradiance * reflected(material, to_eye, key_disc.xyz);
    return open_sky * (matte + (1.0 - material.roughness) * gloss) + unshadowed * key;
}

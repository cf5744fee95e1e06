// The light that water sends to the eye, from any distance.
#include "steps/23e_light_here.glsl"
#include "sea_foam.glsl"
#include "sea_light.glsl"

uniform float pixel_radians;

// The bed shows through shallow water, by light that has gone down to it and come back.
vec3 under_water(vec3 bed, float depth, vec3 irradiance) {
    const vec3 lost_per_metre = vec3(0.6, 0.17, 0.16);
    return mix(deep_water(irradiance), bed / half_turn * irradiance, exp(-lost_per_metre * depth));
}

vec3 water_radiance(vec3 point, mat3 axes, vec3 sun, vec3 bed, float depth, float wind) {
    vec3 up = axes[1], to_eye = -normalize(point);
    float footprint = pixel_radians * length(point) / sqrt(abs(dot(up, to_eye)) + 0.03);
    float roughness = sea_roughness(footprint, wind), foam = 0.4 * whitecap_share(wind);
    vec3 normal = up, sky = skylight / half_turn;
    vec3 below = under_water(bed, depth, skylight + sun * max(dot(up, planet_to_sun), 0.0));
    vec3 light = sea_radiance(normal, roughness, to_eye, planet_to_sun, sun, sky, below);
    return mix(light, foam_radiance(normal, planet_to_sun, sun, skylight), foam);
}

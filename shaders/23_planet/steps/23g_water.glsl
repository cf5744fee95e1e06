// The light that water sends to the eye, from any distance.
#include "air_sky.glsl"
#include "breakers.glsl"
#include "light_here.glsl"
#include "steps/23g_on_sea.glsl"
#include "sea_foam.glsl"
#include "sea_light.glsl"

uniform float pixel_radians;
uniform float surf_seconds;

// The bed shows through shallow water, by light that has gone down to it and come back.
vec3 under_water(vec3 bed, float depth, vec3 irradiance) {
    const vec3 lost_per_metre = vec3(0.6, 0.17, 0.16);
    return mix(deep_water(irradiance), bed / half_turn * irradiance, exp(-lost_per_metre * depth));
}

// The eye's own sky is the water's too, but only while the eye is low.
vec3 mirrored_sky(vec3 direction, vec3 up) {
    vec3 near = sky_radiance(direction + max(0.03 - dot(direction, up), 0.0) * up);
    return mix(near, skylight / half_turn, smoothstep(1e3, 3e4, above_water));
}

// Lesson 09's lines of breakers, which noise makes late here and there.
float surf(vec3 point, float depth, float footprint, float wind) {
#ifdef OPEN
    return 0.0;
#else
    float patches = cloud_lumps(planet_place(point), 1.5), size = 0.5 + 0.12 * wind;
    return froth(depth / size, patches, surf_seconds) * (1.0 - smoothstep(20.0, 120.0, footprint));
#endif
}

vec3 water_radiance(vec3 point, mat3 axes, vec3 sun, vec3 bed, float depth, float wind) {
    vec3 up = axes[1], to_eye = -normalize(point);
    float footprint = pixel_radians * length(point) / sqrt(abs(dot(up, to_eye)) + 0.03);
    float roughness = sea_roughness(footprint, wind), foam = 0.4 * whitecap_share(wind);
    vec3 normal = up, sky = skylight / half_turn;
#ifdef NEAR
    vec4 waves = wave_surface(sea_xz(point), footprint) * mix(0.4, 1.0, smoothstep(0.0, 5.0, depth));
    float breaking = surf(point, depth, footprint, wind);
    normal = axes * wave_normal(waves);
    sky = mirrored_sky(reflect(-to_eye, seen_normal(normal, to_eye, roughness)), up);
    foam = foam_cover(waves.w + 0.55 * breaking, sea_xz(point), footprint, wind);
    foam = max(foam, breaking * smoothstep(0.2, 2.0, footprint));
#endif
    vec3 below = under_water(bed, depth, skylight + sun * max(dot(up, planet_to_sun), 0.0));
    vec3 light = sea_radiance(normal, roughness, to_eye, planet_to_sun, sun, sky, below);
    return mix(light, foam_radiance(normal, planet_to_sun, sun, skylight), foam);
}

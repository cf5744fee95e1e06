// The sea's surface, seen through the air.
#include "air_sky.glsl"
#include "glint.glsl"
#include "wave_maps.glsl"

uniform float pixel_radians;
uniform bool as_lines;

in vec3 position, water;
in vec3 sunlight, skylight, glow, through;
out vec4 radiance;

// The sky that the water sees. From high up, the eye's own sky is no guide to it, so we use its average.
vec3 sky_in_water(vec3 direction) {
    vec3 near = sky_radiance(vec3(direction.x, abs(direction.y) + 0.01, direction.z));
    return mix(near, skylight / half_turn, smoothstep(0.3, 1.2, eye_km - ground_km));
}

void main() {
    vec3 up = normalize(planet_place(position)), to_eye = -normalize(position);
    float footprint = pixel_radians * length(position) / sqrt(abs(dot(up, to_eye)) + 0.03);
    vec4 surface = wave_surface(water.xz, footprint);
    vec3 normal = normalize(wave_normal(surface) + up - vec3(0.0, 1.0, 0.0));
    vec3 irradiance = skylight + sunlight * max(dot(up, planet_to_sun), 0.0);
    vec3 sky = sky_in_water(reflect(-to_eye, normal));
    vec3 colour = mix(vec3(0.001, 0.005, 0.011) * irradiance, sky, water_fresnel(dot(normal, to_eye)));
    radiance = vec4(glow + through * colour, 1.0);
    if (as_lines) radiance.rgb = 0.3 * irradiance;
}

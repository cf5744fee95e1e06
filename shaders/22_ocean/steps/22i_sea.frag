// The sea's surface, seen through the air.
#include "air_sky.glsl"
#include "sea_light.glsl"
#include "sea_roughness.glsl"
#include "storable.glsl"
#include "wave_maps.glsl"

uniform float pixel_radians;
uniform bool as_lines;
uniform float wind_speed;

in vec3 position, water;
in vec3 sunlight, skylight, glow, through;
out vec4 radiance;

// The sky that the water sees. From high up, the eye's own sky is no guide to it, so we use its average.
vec3 sky_in_water(vec3 direction) {
    vec3 near = sky_radiance(vec3(direction.x, abs(direction.y) + 0.01, direction.z));
    return mix(near, skylight / half_turn, smoothstep(0.3, 1.2, eye_km - ground_km));
}

// Sunlight that has gone in at the back of a crest, and comes out turquoise on our side.
vec3 crest_glow(vec3 normal, vec3 to_eye) {
    const vec3 turquoise = vec3(0.004, 0.05, 0.075);
    float high = smoothstep(-0.02, 0.12, water.y * longest_k(wind_speed));
    float backlit = max(-dot(to_eye, planet_to_sun), 0.0);
    return turquoise * sunlight * high * backlit * backlit * max(dot(normal.xz, to_eye.xz), 0.0);
}

void main() {
    vec3 up = normalize(planet_place(position)), to_eye = -normalize(position);
    float footprint = pixel_radians * length(position) / sqrt(abs(dot(up, to_eye)) + 0.03);
    vec4 surface = wave_surface(water.xz, footprint);
    vec3 normal = normalize(wave_normal(surface) + up - vec3(0.0, 1.0, 0.0));
    vec3 irradiance = skylight + sunlight * max(dot(up, planet_to_sun), 0.0);
    float roughness = sea_roughness(footprint, wind_speed);
    vec3 mirrored = reflect(-to_eye, seen_normal(normal, to_eye, roughness));
    vec3 sky = sky_in_water(mirrored);
    vec3 below = deep_water(irradiance) + crest_glow(normal, to_eye);
    vec3 colour = sea_radiance(normal, roughness, to_eye, planet_to_sun, sunlight, sky, below);
    radiance = vec4(storable(glow + through * colour), 1.0);
    if (as_lines) radiance.rgb = 0.3 * irradiance;
}

// Lights a quarter of a tile.
#include "steps/23e_light_here.glsl"
#include "night.glsl"
#include "steps/23f_water.glsl"

uniform sampler2D picture, normals;
uniform sampler2D night_map;
uniform float painted_cloud;
uniform sampler2D water_map;
in vec2 uv;
in vec2 map_uv;
out vec4 pixel;

vec3 land_radiance(vec3 albedo, mat3 axes, vec3 sun) {
    vec2 lean = (255.0 * texture(normals, uv, -0.5).rg - 128.0) / 127.0;
    vec3 normal = vec3(lean.x, sqrt(max(1.0 - dot(lean, lean), 0.0)), lean.y);
    vec3 irradiance = sun * max(dot(axes * normal, planet_to_sun), 0.0) + skylight * (0.5 + 0.5 * normal.y);
    irradiance += 0.13 * (1.0 - normal.y) * sun;  // off the slopes opposite
    return albedo / half_turn * irradiance;
}

// The map has one texel for 15 km, so the lights fade before the eye is near enough to see that.
vec3 night_radiance(vec3 albedo, vec3 up) {
    const float lamps = 0.1, moon = 0.06;
    float city = texture(night_map, map_uv).r, far = smoothstep(2e4, 3e5, length(relative));
    return lamps * far * city_lights(city, dot(up, planet_to_sun)) + moon * moonlight * albedo;
}

// The clouds stand above half of the air. Half of the air lets through the square root of what all of it does.
vec3 under_painted_cloud(vec3 behind, vec3 up) {
    vec3 sun = sqrt(max(sunlight, 0.0)) * (max(dot(up, planet_to_sun), 0.0) + 0.1);
    vec3 cloud = 0.8 / half_turn * (sun + skylight);
    return mix(behind, 0.5 * glow + sqrt(max(through, 0.0)) * cloud, painted_cloud * texture(cover_map, map_uv).r);
}

void main() {
    vec4 surface = texture(picture, uv, -0.5);
    mat3 axes = axes_here();
    vec3 sun = sun_here(), light = land_radiance(surface.rgb, axes, sun);
    light += night_radiance(surface.rgb, axes[1]);
#ifdef OPEN
    surface = vec4(0.0);
    light = vec3(0.0);
#endif
#ifndef DRY
    vec2 water = textureLod(water_map, uv, 0.0).rg;
    vec3 on_water = relative;
    light = mix(water_radiance(on_water, axes, sun, surface.rgb, max(water.x, 0.0), water.y), light, surface.a);
#endif
    pixel = through_haze(light);
    pixel.rgb = under_painted_cloud(pixel.rgb, axes[1]);
}

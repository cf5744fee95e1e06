// Colours the ground, and lights it.
#include "air_rays.glsl"
#include "globe.glsl"
#include "range.glsl"

uniform sampler2D ground_map;
uniform float alive;  // 1 for forest and snow

in vec2 spot;
in vec3 relative, sunlight;
out vec4 pixel;

// How steeply the ground rises to the east and to the south, then its height in kilometres.
vec3 relief() {
    vec3 broad = texture(ridge_tile, spot / tile_km, -1.5).rgb, fine = texture(ridge_tile, spot / 13.0, -1.5).rgb;
    vec2 slope = 100.0 / tile_km * (broad.rg - 0.5 + (0.3 + broad.b) * (fine.rg - 0.5));
    return range_km(spot) * vec3(slope, broad.b);
}

vec3 albedo_of(vec3 ground, vec3 up) {
    const vec3 forest = vec3(0.06, 0.1, 0.035), rock = vec3(0.2, 0.17, 0.15), snow = vec3(0.85);
    float steepness = length(ground.xy);
    vec3 cover = mix(forest, rock, smoothstep(0.6, 1.3, ground.z + 0.6 * steepness));
    cover = mix(cover, snow, smoothstep(0.55, 0.75, ground.z - 0.9 * steepness));
    float near = alive * (1.0 - smoothstep(60.0, 160.0, length(spot) + 0.0003 * length(relative)));
    return mix(textureLod(ground_map, map_uv(up), 0.0).rgb, cover, near);
}

void main() {
    vec3 ground = relief(), up = normalize(planet_place(relative));
    vec3 normal = normalize(up - 1000.0 * mat3(planet_from_world) * vec3(ground.x, 0.0, ground.y));
    vec3 irradiance = sunlight * max(dot(normal, planet_to_sun), 0.0);
    vec3 light = albedo_of(ground, up) / half_turn * irradiance;
    pixel = vec4(light, 1.0);
}

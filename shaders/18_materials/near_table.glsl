// The table hides the panorama's floor from whatever stands on it.
#include "environment.glsl"
#include "table.glsl"

uniform bool in_varnish;

// A cone of directions, `spread` radians in radius, and how much of it points below the level.
float share_below(vec3 direction, float spread) {
    return 1.0 - smoothstep(-spread, spread, direction.y);
}

// The middle of the part that does not.
vec3 lifted(vec3 direction, float spread) {
    return direction + vec3(0.0, 0.7 * spread * share_below(direction, spread), 0.0);
}

// What the cone sees, if it would see `sky` with no table.
vec3 with_table(vec3 sky, vec3 position, vec3 direction, float spread) {
    float down = max(-direction.y, 0.6 * spread), metres = max(position.y, 0.0) / down;
    vec2 place = position.xz + metres * direction.xz;
    float blur = metres * spread + 0.001;
    float hits = share_below(direction, spread) * smoothstep(-blur, blur, table_radius - length(place));
    vec3 sheen = schlick(coat_f0, vec3(0.5), down);
    return mix(sky, (mean_wood + sheen) * light_on_table(place, blur), hits);
}

vec3 lit_by_sky_and_table(Reflector surface, vec3 position) {
    vec3 normal = surface.normal, mirrored = normalize(lobe_direction(surface.lobe, normal, surface.to_eye));
    float spread = min(2.5 * alpha_from(surface.roughness) + 0.02, 1.0);
    vec3 matte = with_table(matte_light(lifted(normal, 1.0)), position, normal, 1.0);
    vec3 sky = glossy_light(lifted(mirrored, spread), surface.lobe.roughness);
    vec3 glossy = with_table(sky, position, mirrored, spread);
    return surface.matte * matte + glossy_albedo(surface) * glossy;
}

// The higher a point is, the more the varnish blurs it away. The colour is multiplied by alpha.
vec4 varnish_texel(vec3 light, float height) {
    const float fade_metres = 0.25, brightest = 30.0;
    return exp(-max(height, 0.0) / fade_metres) * vec4(min(light, brightest), 1.0);
}

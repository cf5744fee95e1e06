// The dear part of the lighting. It does not depend on the camera, or on any colour.
#include "shadows.glsl"
#include "still_life.glsl"

uniform sampler2DShadow sun_map, spot_map;
uniform samplerCubeShadow flame_map;
uniform mat4 sun_clip_from_world, spot_clip_from_world;
uniform vec2 flame_near_far;
uniform vec3 texel_metres;  // of the three maps; the lamps' texels are this wide at one metre

// How much of the sun, the spotlight, the flame and the panel reaches here. The last is kept as a square root, which
// spends more of a byte's levels on the darks.
vec4 reach(vec3 normal) {
    vec3 to_spot = spot.lamp.position - position, to_flame = flame.position - position;
    vec3 for_sun = biased(position, normal, sun.towards, texel_metres.x);
    vec3 for_spot = biased(position, normal, normalize(to_spot), texel_metres.y * length(to_spot));
    vec3 for_flame = biased(position, normal, normalize(to_flame), texel_metres.z * length(to_flame));
    return vec4(lit_in_map(sun_map, sun_clip_from_world, for_sun),
                lit_in_map(spot_map, spot_clip_from_world, for_spot),
                lit_in_cube(flame_map, flame_near_far, for_flame - flame.position, texel_metres.z),
                sqrt(panel_share(panel, position, normal)));
}

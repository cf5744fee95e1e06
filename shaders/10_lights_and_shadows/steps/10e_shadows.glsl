// What the still life's shadow maps say about a place, as Shadows::send describes them.
#include "cube_shadow_map.glsl"
#include "steps/10c_lamps.glsl"
#include "shadow_map.glsl"

uniform float bias_texels;
uniform sampler2DShadow sun_map;
uniform mat4 sun_clip_from_world;
uniform float sun_texel;  // its width in metres

float lit_by_sun(vec3 position, vec3 normal) {
    vec3 asked = biased(position, normal, to_sun, bias_texels * sun_texel);
    return lit_in_map(sun_map, place_in_map(sun_clip_from_world, asked));
}

uniform sampler2DShadow spot_map;
uniform mat4 spot_clip_from_world;
uniform float spot_texel;  // its width at one metre from the lamp

float lit_by_spot(vec3 position, vec3 normal) {
    vec3 offset = spot_position - position;
    vec3 asked = biased(position, normal, normalize(offset), bias_texels * spot_texel * length(offset));
    return lit_in_map(spot_map, place_in_map(spot_clip_from_world, asked));
}

uniform samplerCubeShadow flame_map;
uniform vec2 flame_near_far;
uniform float flame_texel;

float lit_by_flame(vec3 position, vec3 normal) {
    vec3 offset = flame_position - position;
    vec3 asked = biased(position, normal, normalize(offset), bias_texels * flame_texel * length(offset));
    return lit_in_cube(flame_map, flame_near_far, asked - flame_position);
}

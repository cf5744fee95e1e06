// What the still life's shadow maps say about a place, as Shadows::send describes them.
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

// Reading a ShadowCaster's map.
#include "shadow_map.glsl"

uniform sampler2DShadow shadow_map;
uniform mat4 light_from_world;
uniform float shadow_texel;  // its width in the world

float unshadowed(vec3 position, vec3 normal) {
    return lit_in_map(shadow_map, place_in_map(light_from_world, position + 2.0 * shadow_texel * normal));
}

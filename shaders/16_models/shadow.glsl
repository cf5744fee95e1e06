// Reads the map that shadow.hpp draws.
#include "shadow_map.glsl"

uniform sampler2DShadow model_shadows;
uniform mat4 model_shadows_from_world;

float out_of_shadow(vec3 position, vec3 normal) {
    const float bias_metres = 0.025;
    return lit_in_map(model_shadows, place_in_map(model_shadows_from_world, position + bias_metres * normal));
}

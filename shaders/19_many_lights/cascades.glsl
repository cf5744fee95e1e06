// Reading the Cascades.
#include "key_light.glsl"
#include "shadow_map.glsl"
#include "view.glsl"

uniform highp sampler2DArrayShadow cascade_maps;
uniform mat4 cascade_from_world[3];
uniform vec3 cascade_ends;  // the depth at which each gives way to the next

// From 0 in the key light's shadow to 1 outside it.
float key_light_at(vec3 position, vec3 normal) {
    const float bias_texels = 1.2;
    float depth = depth_of(position);
    int cascade = depth < cascade_ends.x ? 0 : depth < cascade_ends.y ? 1 : 2;
    mat4 camera = cascade == 0 ? cascade_from_world[0] : cascade == 1 ? cascade_from_world[1] : cascade_from_world[2];
    float width_metres = 2.0 / length(vec3(camera[0].x, camera[1].x, camera[2].x));
    float texel_metres = width_metres / float(textureSize(cascade_maps, 0).x);
    vec3 place = place_in_map(camera, biased(position, normal, key_disc.xyz, bias_texels * texel_metres));
    return texture(cascade_maps, vec4(place.xy, cascade, place.z));
}

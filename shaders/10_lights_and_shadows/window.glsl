// Projective texturing: the part of a slide that a light throws on a place.
#include "shadow_map.glsl"

uniform bool has_window;
uniform sampler2D slide;
uniform mat4 slide_from_world;

float through_window(vec3 position) {
    if (!has_window) return 1.0;
    vec3 place = place_in_map(slide_from_world, position);
    return is_in_map(place) ? textureLod(slide, place.xy, 0.0).r : 0.0;
}

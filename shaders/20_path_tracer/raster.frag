// A model as lesson 18 lights it: by the whole sky, and by a key light that casts a shadow.
#include "environment.glsl"
#include "shadow_map.glsl"
#include "storable.glsl"
#include "surface.glsl"

uniform sampler2DShadow shadow_map;
uniform mat4 light_from_world;
uniform float shadow_texel;  // its width in the world
out vec4 pixel;

void main() {
    Surface here = surface_here();
    vec3 to_eye = unit(surface_to_eye);
    Reflector surface = make_reflector(here.base_colour, here.metallic, here.roughness, here.normal, to_eye);
    vec3 lifted = biased(surface_position, vertex_normal(), key_disc.xyz, 1.5 * shadow_texel);
    float lit = lit_in_map(shadow_map, place_in_map(light_from_world, lifted));
    vec3 light = here.emitted + here.occlusion * lit_by_sky(surface) + lit * lit_by_key(surface);
    pixel = vec4(storable(light), cut_out(here.alpha));
}

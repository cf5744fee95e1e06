// The light on the wall, the skirting board and the floor.
#include "lamps.glsl"
#include "sprite.glsl"
#include "tone.glsl"

vec3 light_on(vec3 normal) {
    vec3 lamps = lamp_light(world_position, normal), fill = 0.6 * fill_light(world_position, normal);
    return lamps + fill;
}

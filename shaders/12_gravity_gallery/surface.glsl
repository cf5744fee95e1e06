// The light on the wall, the skirting board and the floor.
#include "lamps.glsl"
#include "sprite.glsl"
#include "tone.glsl"

uniform sampler2D shadows;

vec2 place_in_window() {
    return 0.5 + 0.5 * clip_position.xy / clip_position.w;
}

vec3 light_on(vec3 normal) {
    vec3 lamps = lamp_light(world_position, normal), fill = 0.6 * fill_light(world_position, normal);
    float shadow = texture(shadows, place_in_window()).r;
    return lamps * (1.0 - 0.9 * shadow) + fill * (1.0 - 0.75 * shadow);
}

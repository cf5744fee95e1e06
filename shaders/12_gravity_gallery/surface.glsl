// What the wall, the skirting board and the floor share.
#include "colour.glsl"
#include "lamps.glsl"

uniform sampler2D shadows;
uniform vec2 frame_pixels;

in vec3 local;
in vec3 world_position;
out vec4 pixel;

vec2 place_in_frame() {
    return gl_FragCoord.xy / frame_pixels;
}

vec3 light_on(vec3 normal) {
    float shadow = textureLod(shadows, place_in_frame(), 0.0).r;
    return lamp_light(world_position, normal) * (1.0 - 0.9 * shadow) +
           0.6 * fill_light(world_position, normal) * (1.0 - 0.75 * shadow);
}

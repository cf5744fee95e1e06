// A triangle that covers the picture, and finds out where the flame is and how much of it can be seen.
#include "soft_shadows.glsl"

uniform samplerCubeShadow flame_map;
uniform vec2 flame_near_far, square_scale;
uniform vec3 flame_position, eye;
uniform mat4 clip_from_world;

layout(location = 0) in vec2 corner;
out vec2 place;  // from the middle of the picture, in the same units across and up
flat out vec2 flame_place;
flat out float seen;

void main() {
    const float tap_radians = 0.02;
    vec4 clip = clip_from_world * vec4(flame_position, 1.0);
    bool in_frame = max(abs(clip.x), abs(clip.y)) < clip.w;
    seen = in_frame ? softly_lit_in_cube(flame_map, flame_near_far, eye - flame_position, tap_radians, 7) : 0.0;
    flame_place = in_frame ? clip.xy / clip.w / square_scale : vec2(0.0);
    place = corner / square_scale;
    gl_Position = vec4(corner, 0.0, 1.0);
}

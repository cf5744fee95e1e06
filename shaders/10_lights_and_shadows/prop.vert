// A software renderer fetches a uniform afresh for every few pixels. So the vertex shader does what it can with a
// prop's finish, and hands on the rest as flat outputs, which cost almost nothing to read.
#include "lights.glsl"
#include "surface.glsl"

uniform mat4 clip_from_world;
uniform vec3 colour, grain_colour;
uniform vec2 grain_repeats;
uniform vec3 sky, ground;

flat out vec3 plain, grained;
out vec2 grain_uv;
out vec3 from_all_round;

void main() {
    hand_on_surface();
    plain = colour;
    grained = grain_colour;
    grain_uv = uv * grain_repeats;
    from_all_round = hemisphere_light(sky, ground, blended_normal);
    gl_Position = clip_from_world * vec4(position, 1.0);
}

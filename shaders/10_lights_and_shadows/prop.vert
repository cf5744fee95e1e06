// A software renderer fetches a uniform afresh for every few pixels. So the vertex shader does what it can
// itself, and hands on the most used uniforms as flat outputs, which cost almost nothing to read.
#include "lights.glsl"
#include "surface.glsl"

uniform mat4 clip_from_world;
uniform vec3 colour, grain_colour;
uniform vec2 grain_repeats;
uniform vec3 sky, ground;
uniform Light sun;
uniform Lamp flame;

flat out vec3 plain, grained;
flat out Light from_sun;
flat out Lamp candle;
out vec2 grain_uv;
out vec3 from_all_round;

void main() {
    hand_on_surface();
    plain = colour;
    grained = grain_colour;
    from_sun = sun;
    candle = flame;
    grain_uv = uv * grain_repeats;
    from_all_round = hemisphere_light(sky, ground, blended_normal);
    gl_Position = clip_from_world * vec4(position, 1.0);
}

// What every vertex shader of this lesson starts from, and ends with.
#include "colour.glsl"

uniform mat4 clip_from_world;
uniform float cell;          // from one point to the next, in the world's units
uniform float focal_pixels;  // how many pixels wide one unit looks, from one unit away
uniform vec3 background;

layout(location = 0) in vec3 home;
layout(location = 1) in vec4 colour;
layout(location = 2) in vec2 slope;
flat out vec3 shown;

void place_point(vec3 position, float width, vec3 light) {
    gl_Position = clip_from_world * vec4(position, 1.0);
    gl_PointSize = max(width * focal_pixels / gl_Position.w, 1.0);  // w is the distance ahead of the eye
    shown = srgb_from_linear(mix(background, light, colour.a));
}

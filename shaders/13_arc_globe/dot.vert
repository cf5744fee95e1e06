// Lays one copy of the square on the ground.
#include "dot.glsl"

layout(location = 0) in vec2 corner;  // of the square: one for each vertex
layout(location = 1) in vec3 centre;  // of the dot: one for each instance
out vec2 offset;                      // from the centre, in pixels as if the dot faced us
flat out float radius_pixels;
flat out vec4 colour;

void main() {
    mat2 ground = pixels_from_ground(centre);
    float scale = length(ground[0]);
    radius_pixels = dot_pixels(scale);
    colour = dot_colour(centre, scale);
    offset = corner * (radius_pixels + 0.5);
    gl_Position = facing(centre) > 0.02 ? clip_of(pixel_of(centre) + ground * offset / scale) : out_of_sight;
}

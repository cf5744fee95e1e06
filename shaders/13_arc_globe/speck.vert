// One point, large enough to hold the dot however it is tilted.
#include "dot.glsl"

layout(location = 0) in vec3 centre;
flat out vec2 centre_pixel;
flat out mat2 untilt;
flat out float radius_pixels;
flat out vec4 colour;

void main() {
    mat2 ground = pixels_from_ground(centre);
    float scale = length(ground[0]);
    bool seen = facing(centre) > 0.02;
    radius_pixels = dot_pixels(scale);
    colour = dot_colour(centre, scale);
    centre_pixel = pixel_of(centre);
    untilt = seen ? inverse(ground / scale) : mat2(1.0);
    gl_Position = seen ? clip_of(centre_pixel) : out_of_sight;
    gl_PointSize = 2.0 * radius_pixels + 1.0;
}

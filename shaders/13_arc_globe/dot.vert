#include "camera.glsl"

uniform float radius;

layout(location = 0) in vec2 corner;  // of the square: one for each vertex
layout(location = 1) in vec3 centre;  // of the dot: one for each instance
out vec2 offset;                      // in pixels from the centre
flat out float radius_pixels;
flat out vec4 colour;

void main() {
    // A dot much smaller than a pixel would twinkle. Draw it larger, and fainter to match.
    float scale = pixels_per_unit(centre);
    radius_pixels = max(radius * scale, 0.8);
    float opacity = pow(radius * scale / radius_pixels, 2.0) * smoothstep(0.0, 0.45, facing(centre));

    offset = corner * (radius_pixels + 0.5);
    vec2 pixel = pixel_of(centre + ground_axes(centre) * offset / scale);
    gl_Position = facing(centre) > 0.0 ? clip_of(pixel) : vec4(2.0, 2.0, 2.0, 1.0);  // the far side is clipped away

    // The light comes from the upper left, like the halo's.
    float lit = smoothstep(-0.9, 0.9, dot(pixel_of(centre), vec2(-0.6, 0.8)) / scale);
    colour = opacity * vec4(mix(vec3(0.11, 0.09, 0.52), vec3(0.15, 0.25, 0.9), lit), 1.0);
}

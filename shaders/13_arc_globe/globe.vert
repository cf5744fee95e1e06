// A disc round the globe, wide enough for its halo and for everything on the layer.
#include "camera.glsl"

uniform float radius_pixels;  // of the globe's outline
uniform float reach_pixels;   // of the disc
layout(location = 0) in vec2 corner;
out vec2 place;  // from the globe's centre, in the radii of its outline

void main() {
    place = corner * reach_pixels / radius_pixels;
    gl_Position = clip_of(pixel_of(vec3(0.0)) + corner * reach_pixels);
}

// A disc, less a smaller one.
#include "shape.glsl"

in vec2 place;
flat in vec2 radii;
flat in vec4 colour;
out vec4 light;

// A disc of no size must cover nothing, even at its centre.
float disc(float radius_points) {
    return min(coverage(radius_points - length(place)), 2.0 * radius_points);
}

void main() {
    light = colour * (disc(radii.x) - disc(radii.y));
}

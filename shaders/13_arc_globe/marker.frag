#define PASSED in
#include "shape.glsl"

out vec4 light;

// How much of this pixel is inside a circle of this radius.
float disc(float radius_points) {
    return clamp(0.5 + (radius_points - length(place)) * size.z, 0.0, min(radius_points * 2.0, 1.0));
}

void main() {
    light = vec4(colour.rgb, 1.0) * colour.a * (disc(size.x) - disc(size.y));
}

#define PASSED in
#include "shape.glsl"

uniform float width_points;

in float spark;
out vec4 light;

void main() {
    float from_middle = distance_to_segment(place, segment);
    float line = clamp(0.5 + (0.5 * width_points + 0.5 * spark * spark - from_middle) * size.z, 0.0, 1.0);
    float glow = (0.14 + 0.5 * spark * spark) * pow(max(1.0 - from_middle / size.x, 0.0), 3.0);
    float seen = smoothstep(-0.002, 0.002, max(clearance.x, clearance.y));
    // The line covers what is behind it. The glow has no alpha, so it only adds light.
    light = seen * colour.a * vec4(colour.rgb * max(line, glow) + 0.4 * spark * line, line);
}

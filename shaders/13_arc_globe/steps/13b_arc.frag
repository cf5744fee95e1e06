// A line with smooth edges, round ends and a glow, all from the distance to its middle.
#include "shape.glsl"

uniform float width_points;
uniform float ribbon_points;

in vec2 place;
flat in vec4 segment;
in float clearance;
in vec4 colour;
out vec4 light;

void main() {
    float from_middle = distance_to_segment(place, segment);
    float half_width = 0.5 * width_points, glow_strength = 0.25;
    vec3 white = vec3(0.06);
    float line = coverage(half_width - from_middle);
    float near = max(1.0 - from_middle / ribbon_points, 0.0);
    float glow = glow_strength * near * near * near;
    float seen = smoothstep(-0.004, 0.0, clearance);
    // The line covers most of what is behind it. The glow, in a deeper colour, has no alpha and only adds light.
    light = seen * colour.a * (line * vec4(colour.rgb + white, 0.7) + glow * vec4(colour.rgb * colour.rgb, 0.0));
}

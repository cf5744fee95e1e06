// Writes which instance this is, as three bytes, and which kind of thing as the fourth.
#define PASSED in
#include "shape.glsl"

uniform int kind;

out vec4 number;

void main() {
    float miss = distance_to_segment(place, segment) / reach_points;
    if (miss > 1.0 || max(clearance.x, clearance.y) < 0.0) discard;
    // The depth test now keeps whatever is nearest the pointer, with a start for the lower kinds.
    gl_FragDepth = 0.4 * miss + 0.1 * float(kind);
    number = vec4(instance & 255, (instance >> 8) & 255, instance >> 16, kind) / 255.0;
}

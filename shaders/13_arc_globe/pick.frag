// Writes which instance this is, as three bytes, and which kind of thing as the fourth.
#include "shape.glsl"

uniform int kind;

in vec2 place;
flat in vec4 segment;
in float clearance;
flat in int instance;
out vec4 number;

void main() {
    const float reach_points = 6.0;  // how near the pointer must come
    float miss = distance_to_segment(place, segment) / reach_points;
    if (miss > 1.0 || clearance < 0.0) discard;
    // The depth test keeps whatever is nearest the pointer, with a start for the lower kinds.
    gl_FragDepth = 0.4 * miss + 0.1 * float(kind);
    number = vec4(instance & 255, (instance >> 8) & 255, instance >> 16, kind) / 255.0;
}

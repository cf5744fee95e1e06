// Where a distance along a ray is kept in a table. Step 21i builds this.
#include "air_directions.glsl"
#include "table.glsl"

// Slices run from the start of a span, past its lowest point at 0.5, to its end.
float slice_of_km(vec3 span, float km) {
    float beyond = km - span.y, room = beyond < 0.0 ? span.y - span.x : span.z - span.y;
    return 0.5 + 0.5 * sign(beyond) * sqrt(abs(beyond) / max(room, 1e-3));
}

// The part of a span that ends at a slice. It is never empty.
vec3 span_to_slice(vec3 span, float slice) {
    const float shortest_km = 0.25;
    float root = 2.0 * slice - 1.0;
    float end = max(mix(span.y, root < 0.0 ? span.x : span.z, root * root), span.x + shortest_km);
    return vec3(span.x, min(span.y, end), end);
}

// What markers and arcs tell their fragment shaders. A vertex shader defines PASSED as out, and a fragment shader as in.
PASSED vec2 place;         // in points
flat PASSED vec4 segment;  // its two ends, in the same points. A marker is a segment of no length
PASSED vec2 clearance;     // the globe hides whatever has both of these below zero
PASSED vec4 colour;        // linear light, not yet multiplied by its opacity
flat PASSED vec3 size;     // a marker's or a ribbon's radius, and a hole's, in points; and the pixels in a point
flat PASSED int instance;

const float reach_points = 6.0;  // how near the pointer must come, and how far an arc glows

float distance_to_segment(vec2 point, vec4 ends) {
    vec2 along = ends.zw - ends.xy;
    float nearest = clamp(dot(point - ends.xy, along) / (dot(along, along) + 1e-6), 0.0, 1.0);
    return distance(point, ends.xy + nearest * along);
}

// What markers and arcs tell their fragment shaders. A vertex shader defines PASSED as out, and a fragment shader as in.
PASSED vec2 offset;       // in points, from a marker's centre or an arc's middle line
PASSED vec2 clearance;    // the globe hides whatever has both of these below zero
PASSED vec4 colour;       // linear light, not yet multiplied by its opacity
flat PASSED vec3 size;    // a marker's radius and its hole's, in points; and the pixels in a point
flat PASSED int instance;

const float reach_points = 6.0;  // how near the pointer must come, and how far an arc glows

// Morphing: each vertex is moved some of the way towards each of its targets. Step 16j builds this.
#include "float_table.glsl"

uniform sampler2D morph_table;
uniform int morph_vertices, morph_kinds, morph_count;
uniform vec2 morph_targets[64];  // each is a target's number and its weight

// What to add to this vertex. Kind 0 is its position, 1 its normal and 2 its tangent.
vec3 morph_offset(int kind) {
    vec3 sum = vec3(0.0);
#ifdef MORPHED
    for (int i = 0; i < morph_count && kind < morph_kinds; ++i) {
        int start = (int(morph_targets[i].x) * morph_kinds + kind) * morph_vertices;
        sum += morph_targets[i].y * table_entry(morph_table, start + gl_VertexID).xyz;
    }
#endif
    return sum;
}

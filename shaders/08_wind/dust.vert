// A grain that stamps a pixel as it leaves.
#include "grain.glsl"
#include "point.glsl"

void main() {
    vec3 from;
    moved = drift(gl_VertexID, stored, from);
    gl_Position = clip_of(from.xy + 0.5, from.z >= 0.0);
    gl_PointSize = 1.0;
}

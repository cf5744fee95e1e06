// A particle that stamps one pixel.
#include "steps/08h_particle.glsl"
#include "point.glsl"

void main() {
    vec3 from;
    moved = live(gl_VertexID, stored, from);
    gl_Position = clip_of(floor(from.xy) + 0.5, from.z >= 0.0);
    gl_PointSize = 1.0;
}

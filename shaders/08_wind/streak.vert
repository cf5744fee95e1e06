// A particle that stamps the four pixels nearest to its path.
#include "particle.glsl"
#include "point.glsl"
#include "streak.glsl"

flat out vec4 path;
flat out float strength;

void main() {
    vec3 from;
    moved = live(gl_VertexID, stored, from);
    path = vec4(from.xy, pixel_of(moved.xyz).xy);
    strength = streak_strength(gl_VertexID, moved.w, path, from.z);
    gl_Position = clip_of(nearest_corner(path), from.z >= 0.0);
    gl_PointSize = 2.0;
}

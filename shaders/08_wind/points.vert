// The `points` method: each particle is a vertex. Transform feedback keeps `moved`, and the depth buffer keeps stamps.
#include "particle.glsl"

uniform vec2 frame_size;

layout(location = 0) in vec2 stored;
out vec2 moved;
#if STREAKS
flat out vec4 path;
flat out float strength;
#endif

void main() {
    moved = stored;
    Mark mark = live(gl_VertexID, moved);
#if STREAKS
    path = vec4(mark.middle, mark.reach);
    strength = mark.strength;
    vec2 centre = floor(mark.middle + 0.5);  // the corner that four pixels share
    gl_PointSize = 2.0;
#else
    vec2 centre = floor(mark.middle) + 0.5;
    gl_PointSize = 1.0;
#endif
    gl_Position = vec4(2.0 * vec3(centre / frame_size, dust_stamp()) - 1.0, 1.0);
}

// Depth is all that we want from a point. For dust, OpenGL writes it unasked.
#include "mark.glsl"

#if STREAKS
flat in vec4 path;
flat in float strength;

void main() {
    gl_FragDepth = streak_stamp(Mark(path.xy, path.zw, strength), gl_FragCoord.xy);
}
#else
void main() {}
#endif

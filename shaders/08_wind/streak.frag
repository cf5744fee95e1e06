// The further a pixel is from the path, the older its stamp.
#include "streak.glsl"

flat in vec4 path;
flat in float strength;

void main() {
    gl_FragDepth = back_dated(strength * coverage(path, gl_FragCoord.xy));
}

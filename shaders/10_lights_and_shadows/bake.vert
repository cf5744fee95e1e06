// Lays a prop's skin out flat over its mask. The fragment shader still learns where each part really is.
#include "surface.glsl"

void main() {
    hand_on_surface();
    gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);
}

// A rectangle with a blurred edge.
#include "sprite.glsl"

uniform vec2 extent;
uniform float blur_metres;

void main() {
    vec2 inside = smoothstep(0.0, 2.0 * blur_metres, extent - abs(local));
    pixel = vec4(inside.x * inside.y);
}

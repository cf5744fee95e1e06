// Puts the land and the sky on the screen. Where they fill a pixel, the depth test then keeps the water out of it.
#include "colour.glsl"

uniform sampler2D backdrop;
out vec4 pixel;

void main() {
    vec4 land = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
    pixel = vec4(srgb_from_linear(land.rgb), 1.0);
    gl_FragDepth = land.a == 1.0 ? 0.0 : 1.0;
}

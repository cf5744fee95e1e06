// Puts the land and the sky on the screen.
#include "colour.glsl"

uniform sampler2D backdrop;
out vec4 pixel;

void main() {
    pixel = vec4(srgb_from_linear(texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0).rgb), 1.0);
}

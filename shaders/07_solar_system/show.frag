// Copies the finished picture to the window, encoding it once.
#include "colour.glsl"

uniform sampler2D picture;

out vec4 colour;

void main() {
    colour = vec4(srgb_from_linear(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb), 1.0);
}

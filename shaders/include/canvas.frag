// Copies the canvas to the window, and encodes its light as sRGB. Step 06e builds this.
#include "colour.glsl"

uniform sampler2D canvas;
in vec2 uv;
out vec4 pixel;

void main() {
    pixel = vec4(srgb_from_linear(texture(canvas, uv).rgb), 1.0);
}

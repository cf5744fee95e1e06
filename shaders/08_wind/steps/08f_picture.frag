// Puts the picture together, and encodes it for the window.
#include "colour.glsl"

uniform sampler2D backdrop;  // its alpha is the wind's speed
in vec2 uv;
out vec4 pixel;

void main() {
    vec4 ground = texture(backdrop, uv);
    vec3 light = ground.rgb;
    pixel = vec4(srgb_from_linear(light), 1.0);
}

// Turns the light that was drawn into a pixel for the screen.
#include "colour.glsl"
#include "storable.glsl"
#include "tone_curves.glsl"

uniform sampler2D light;
uniform float exposure;  // a factor
in vec2 uv;
out vec4 pixel;

void main() {
    vec3 seen = storable(texture(light, uv).rgb);
    pixel = vec4(srgb_from_linear(TONE_CURVE(exposure * seen)), 1.0);
}

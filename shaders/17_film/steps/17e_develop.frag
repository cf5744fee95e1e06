// Turns the light that was drawn into a pixel for the screen.
#include "colour.glsl"
#include "storable.glsl"
#include "tone_curves.glsl"

uniform sampler2D light;
uniform float exposure;  // a factor
uniform sampler2D reading;  // the meter's, in stops
in vec2 uv;
out vec4 pixel;

void main() {
    vec3 seen = storable(texture(light, uv).rgb);
    seen *= exp2(texelFetch(reading, ivec2(0), 0).r);
    pixel = vec4(srgb_from_linear(TONE_CURVE(exposure * seen)), 1.0);
}

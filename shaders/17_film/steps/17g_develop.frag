// Turns the light that was drawn into a pixel for the screen.
#include "colour.glsl"
#include "storable.glsl"
#include "tone_curves.glsl"

uniform sampler2D light;
uniform float exposure;  // a factor
uniform sampler2D reading;  // the meter's, in stops
uniform sampler2D glow;
uniform vec2 glow_fit;  // the share of the glow that the picture covers: its size was rounded up
uniform float bloom;    // the share of the light that the lens spreads
in vec2 uv;
out vec4 pixel;

void main() {
    vec3 seen = storable(texture(light, uv).rgb);
    seen = mix(seen, texture(glow, glow_fit * uv).rgb, bloom);
    seen *= exp2(texelFetch(reading, ivec2(0), 0).r);
    pixel = vec4(srgb_from_linear(TONE_CURVE(exposure * seen)), 1.0);
}

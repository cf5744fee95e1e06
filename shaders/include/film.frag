// From light to a pixel: bloom, exposure, the tone curve, sRGB and dither, in that order. Step 17k builds this.
#include "colour.glsl"
#include "storable.glsl"
#include "tone_curves.glsl"

uniform sampler2D light, glow;
uniform float bloom;   // the share of the light that the lens spreads
uniform float dither;  // in steps of the screen's 255
uniform bool for_print;
in vec2 glow_uv;
flat in float exposure;
out vec4 pixel;

// From -0.5 to 0.5, and far from its neighbours' values.
float grain() {
    return fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
}

void main() {
    vec3 seen = storable(texelFetch(light, ivec2(gl_FragCoord.xy), 0).rgb);
    if (BLOOM) seen = mix(seen, texture(glow, glow_uv).rgb, bloom);
    vec3 exposed = min(exposure * seen, 1e6);  // white by any curve, and safe to square
    vec3 colour = srgb_from_linear(TONE_CURVE(exposed)) + dither * grain() / 255.0;
    pixel = vec4(colour, for_print ? dot(colour, vec3(0.299, 0.587, 0.114)) : 1.0);
}

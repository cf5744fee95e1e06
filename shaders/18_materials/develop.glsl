// From radiance to a pixel of the window, as lesson 17's film does it.
#include "colour.glsl"
#include "tone_curves.glsl"

uniform float exposure;

vec3 developed(vec3 radiance) {
    const float far_beyond_white = 1e6;
    return srgb_from_linear(TONE_CURVE(min(exposure * radiance, far_beyond_white)));
}

#include "scene.glsl"

// The land draws the beach above the reach of the waves, and the water draws it below. They meet at this height.
const float beach_seam_metres = 0.45;

// `grain` is noise about zero. Sand darkens where the waves have wetted it.
vec3 beach_colour(float above_water_metres, float grain) {
    float wet = ramp(0.95, 0.5, above_water_metres + 0.3 * grain);
    return mix(vec3(0.42, 0.35, 0.23), vec3(0.23, 0.175, 0.105), wet) * (1.0 + 0.3 * grain);
}

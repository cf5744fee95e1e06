// The Sun as a point light, on a planet or the Moon.
#include "surface.glsl"

uniform float closeness;  // 1 in a close-up, 0 from far away

// `daylight` is the share of the Sun's light that nothing hides.
vec3 shade(vec3 albedo, vec3 daylight) {
    const vec3 lamp_colour = vec3(0.7, 0.85, 1.2);
    float exposure = mix(1.75, 1.35, closeness);
    float lamp = mix(0.07, 0.003, closeness) * (0.3 + max(facing(eye), 0.0));
    return albedo * (exposure * daylight * max(facing(sun), 0.0) + lamp * lamp_colour);
}

#include "colour.glsl"

// Bright light fades gently into white, as it does on film, so that snow and the sky round the sun keep their shape.
vec3 developed(vec3 light) {
    light *= 0.72 + 0.5 * min(4.0 * light.g, 1.0);  // a little more contrast
    return srgb_from_linear(light * inversesqrt(1.0 + light * light));
}

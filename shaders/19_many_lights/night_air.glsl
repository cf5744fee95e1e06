// The glow of the night sky, without its moon and stars.
#include "key_light.glsl"

vec3 night_air(vec3 direction) {
    const vec3 zenith = vec3(0.004, 0.009, 0.04), horizon = vec3(0.045, 0.05, 0.13);
    float low = 1.0 / (1.0 + 4.0 * abs(direction.y));
    vec3 halo = 0.0007 * key_irradiance / (1.004 - dot(direction, key_disc.xyz));
    return mix(zenith, horizon, low * low) + halo;
}

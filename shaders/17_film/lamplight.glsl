// The radiance of a white surface in the courtyard at dusk.
#include "lights.glsl"

uniform vec3 lamp_places[LAMPS];
uniform vec3 lamp_power;  // a lamp's radiance times the square of its radius
uniform float dusk;       // the sky's brightness, as a share of what its cube map holds

vec3 lamplight(vec3 position, vec3 normal) {
    const vec3 from_sky = vec3(0.07, 0.17, 0.45), from_ground = vec3(0.01, 0.03, 0.08);
    const float shaded = 0.02;  // stands in for shadows: it halves a lamp's light at seven metres
    float share = 0.0;
    for (int i = 0; i < LAMPS; ++i) {
        vec3 offset = lamp_places[i] - position;
        share += facing(normal, normalize(offset)) * inverse_square(offset) / (1.0 + shaded * dot(offset, offset));
    }
    return share * lamp_power + dusk * hemisphere_light(from_sky, from_ground, normal);
}

// Floorboards that run towards the viewer, each with its own shade and grain.
#include "hash.glsl"

vec3 oak(vec3 position) {
    const float board_metres = 0.2;
    const vec3 dark = vec3(0.168, 0.08, 0.034), pale = vec3(0.252, 0.133, 0.06);
    float across = position.x / board_metres, blur = fwidth(across);
    float shade = random_from(int(floor(across)), 0);
    float wander = 3.0 * sin(2.0 * position.z + 40.0 * shade) + 2.0 * sin(9.0 * across);
    float grain = sin(25.0 * across + wander) * (1.0 - smoothstep(0.04, 0.1, blur));
    float joint = 1.0 - smoothstep(0.0, 0.02 + blur, 0.5 - abs(fract(across) - 0.5));
    return mix(dark, pale, shade) * (1.0 + 0.08 * grain) * (1.0 - 0.6 * joint);
}

// A particle is a vec4: its point on the sphere, and its age, from 0 at its birth to 1 at its death.
#include "hash.glsl"

uniform int step_number;  // at step 0 there are no particles yet
uniform float ageing;     // the share of a lifetime that this step takes

// Two numbers from 0 up to 1, which differ for every particle and every step.
vec2 dice(int index) {
    return vec2(random_from(index, 2 * step_number + 1), random_from(index, 2 * step_number + 2));
}

// The particle one step older. If that ends its life, it begins another at `home`.
vec4 aged(int index, vec4 particle, vec3 home) {
    if (step_number == 0) return vec4(home, random_from(index, 0));
    float age = particle.w + ageing;
    return age < 1.0 ? vec4(particle.xyz, age) : vec4(home, fract(age));
}

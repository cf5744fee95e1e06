// --method direct: every pixel works out the wave function for itself.
#include "waves.glsl"

vec4 ripples_at(vec2 uv) {
    return ripple_pattern(fract(uv));
}

#include "water.glsl"

// --method baked: one look-up in a picture of the wave function.
#include "waves.glsl"

uniform sampler2D ripple_tile;

vec4 ripples_at(vec2 uv) {
    return 4.0 * (texture(ripple_tile, uv) - 128.0 / 255.0);
}

#include "water.glsl"

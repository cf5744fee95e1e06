// Water goes round in circles, and not only up and down. Step 22d builds this.
#include "complex.glsl"

uniform float choppiness;  // 1 for circles, and 0 for up and down alone

// From the arrow of a wave's height, two arrows that the transform turns into a shift in x, y and z, and a zero.
vec4 shift_arrows(vec2 height, ivec2 n) {
    const vec2 quarter_turn = vec2(0.0, 1.0);
    vec2 ahead = complex_product(quarter_turn, height);
    vec2 direction = choppiness * vec2(n) / max(length(vec2(n)), 1.0);
    return vec4(direction.x * ahead + ahead, direction.y * ahead);
}

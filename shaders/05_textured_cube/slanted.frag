// The picture under a chessboard, with or without the correction for perspective.
#include "colour.glsl"
#include "picture.glsl"

uniform bool corrected;
in vec2 plain_uv;
in vec2 uv_over_w;
in float one_over_w;
out vec4 pixel;

// 0 or 1, in 8 by 8 squares.
float chessboard(vec2 uv) {
    vec2 square = floor(8.0 * uv);
    return mod(square.x + square.y, 2.0);
}

void main() {
    vec2 uv = corrected ? uv_over_w / one_over_w : plain_uv;
    vec3 light = picture_colour(uv) * mix(0.45, 1.4, chessboard(uv));
    pixel = vec4(srgb_from_linear(light), 1.0);
}

// On the left, the amplitudes of the longest waves. On the right, the sea from above.
#include "sea_arrows.glsl"

uniform sampler2D heights;
uniform float tile_metres, aspect;

in vec2 uv;
out vec4 pixel;

vec3 spectrum_colour(vec2 place, float typical_metres) {
    ivec2 n = ivec2(floor(31.0 * place)) - 15;
    if (n == ivec2(0)) return vec3(0.4, 0.7, 1.0);
    float amplitude = 4.0 * length(travelling_wave(n, tile_metres)) / typical_metres;
    return amplitude * vec3(1.6, 0.9, 0.35);
}

vec3 height_colour(vec2 place, float typical_metres) {
    float height = texelFetch(heights, ivec2(place * vec2(textureSize(heights, 0))), 0).x;
    return vec3(0.25, 0.5, 0.65) + height / typical_metres * vec3(0.16, 0.17, 0.14);
}

void main() {
    float typical_metres = 0.045 / longest_k(wind_speed);
    vec2 place = 0.5 + 1.06 * vec2(fract(2.0 * uv.x) - 0.5, 2.0 * (0.5 - uv.y) / aspect);
    vec3 colour = vec3(0.11, 0.13, 0.18);
    if (floor(place) == vec2(0.0)) {
        colour = uv.x < 0.5 ? spectrum_colour(place, typical_metres) : height_colour(place, typical_metres);
    }
    pixel = vec4(colour, 1.0);
}

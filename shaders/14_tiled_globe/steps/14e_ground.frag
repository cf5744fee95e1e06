// Colours a quarter of a tile.
#include "colour.glsl"
#include "outline.glsl"

uniform sampler2D picture;
uniform bool borders;
uniform vec3 level_colour;
in vec2 uv;
out vec4 pixel;

// Skips the border, and goes to the middle of a texel.
vec4 read_tile(sampler2D map) {
    return texture(map, (256.0 * uv + 3.5) / 263.0, -0.5);
}

void main() {
    vec3 colour = read_tile(picture).rgb;
    vec3 tint = linear_from_srgb(level_colour);
    if (borders) colour = mix(colour * (0.5 + tint), tint, outline(uv));
    pixel = vec4(srgb_from_linear(colour), 1.0);
}

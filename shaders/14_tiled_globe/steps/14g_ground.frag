// Colours a quarter of a tile.
#include "colour.glsl"
#include "outline.glsl"
#include "tone.glsl"

uniform sampler2D picture;
uniform bool borders;
uniform vec3 level_colour;
uniform sampler2D normals;
in vec2 uv;
in vec3 local_sun, sunlight, skylight;
in float glint;
out vec4 pixel;

// Skips the border, and goes to the middle of a texel.
vec4 read_tile(sampler2D map) {
    return texture(map, (256.0 * uv + 3.5) / 263.0, -0.5);
}

vec3 ground_normal() {
    vec2 lean = (255.0 * read_tile(normals).rg - 128.0) / 127.0;
    return vec3(lean.x, sqrt(max(1.0 - dot(lean, lean), 0.0)), lean.y);
}

vec3 lit(vec4 surface, vec3 normal) {
    vec3 light = sunlight * max(dot(normal, local_sun), 0.0) + skylight * normal.y * normal.y;
    return surface.rgb * light + (1.0 - surface.a) * glint * sunlight;
}

void main() {
    vec3 colour = tone_map(lit(read_tile(picture), ground_normal()));
    vec3 tint = linear_from_srgb(level_colour);
    if (borders) colour = mix(colour * (0.5 + tint), tint, outline(uv));
    pixel = vec4(srgb_from_linear(colour), 1.0);
}

// Bakes one of the courtyard's patterns, on a tile 3 metres square. Step 15e builds this.
#include "noise.glsl"

uniform int pattern;
in vec2 uv;
out vec4 pixel;

const float tile_metres = 3.0;

// Each pattern gives its height in metres, how much lighter than usual it is, and how much of it is pale mortar.

vec3 blotches() {
    float noise = octaves_of_noise(uv * 4.0, 4, 6, 0.75).z;
    return vec3(0.005 * noise, 0.3 * noise, 0.0);
}

// So many across and up, with every other row moved along by half a block.
vec3 blocks(vec2 counts) {
    vec2 place = uv * counts;
    place.x += 0.5 * floor(place.y);
    ivec2 block = ivec2(mod(place, counts));
    vec2 from_edge = (0.5 - abs(fract(place) - 0.5)) * tile_metres / counts;
    float joint = 1.0 - smoothstep(0.0, 0.02, min(from_edge.x, from_edge.y));
    return vec3(-0.006 * joint, 0.4 * (random_from(block.x, block.y) - 0.5) - 0.55 * joint, 0.0);
}

vec3 pantiles() {
    vec2 place = uv * vec2(10.0, 6.0);
    float hump = sin(radians(180.0) * fract(place.x));
    return vec3(0.06 * hump, 0.7 * hump - 0.8 + 0.6 * random_from(int(place.x), int(place.y)), 0.0);
}

vec3 mosaic() {
    vec2 from_middle = abs(fract(uv * 10.0) - 0.5);
    float star = min(max(from_middle.x, from_middle.y), (from_middle.x + from_middle.y) / sqrt(2.0));
    return vec3(0.0, 0.0, smoothstep(0.32, 0.36, star));
}

void main() {
    vec3 relief = pattern == 0 ? vec3(0.0) : blotches();
    if (pattern == 2) relief += blocks(vec2(4.0, 8.0));
    if (pattern == 3) relief += blocks(vec2(4.0, 4.0));
    if (pattern == 4) relief += pantiles();
    if (pattern == 5) relief += mosaic();
    vec2 slope = vec2(dFdx(relief.x), dFdy(relief.x)) / (tile_metres * dFdx(uv.x));
    pixel = vec4(0.5 + 0.5 * vec3(slope, relief.y), relief.z);
}

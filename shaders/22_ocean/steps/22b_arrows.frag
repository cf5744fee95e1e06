// One texel for each wave of a tile.
#include "sea_arrows.glsl"
#include "wave_order.glsl"

uniform int side;  // in texels
uniform float tile_metres;

out vec4 arrows;

void main() {
    ivec2 n = crests_at(ivec2(gl_FragCoord.xy), side);
    bool fits = max(abs(n.x), abs(n.y)) < side / 2;
    arrows = fits ? vec4(wave_arrow(n, tile_metres), 0.0, 0.0) : vec4(0.0);
}

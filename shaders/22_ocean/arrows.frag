// One texel for each wave of a tile.
#include "choppy.glsl"
#include "sea_arrows.glsl"
#include "wave_order.glsl"

uniform int side;  // in texels
uniform float tile_metres;

out vec4 arrows;

void main() {
    ivec2 n = crests_at(ivec2(gl_FragCoord.xy), side);
    bool fits = max(abs(n.x), abs(n.y)) < side / 2;
    arrows = fits ? shift_arrows(wave_arrow(n, tile_metres), n) : vec4(0.0);
}

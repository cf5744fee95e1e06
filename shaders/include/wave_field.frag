// The arrows of one cascade: those of a tile's waves that lie in a band of lengths. Step 22e builds this.
#include "choppy.glsl"
#include "wave_order.glsl"
#include "sea_arrows.glsl"

uniform int side;  // in texels
uniform float tile_metres;
uniform vec2 band;  // the fewest and the most crests across the tile

out vec4 arrows;

void main() {
    ivec2 n = crests_at(ivec2(gl_FragCoord.xy), side);
    float crests = length(vec2(n));
    arrows = crests > band.x && crests <= band.y ? shift_arrows(wave_arrow(n, tile_metres), n) : vec4(0.0);
}

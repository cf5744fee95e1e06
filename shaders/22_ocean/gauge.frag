// The height of the sea that is drawn, at one of many scattered places.
#include "hash.glsl"
#include "wave_maps.glsl"

out vec4 height;

void main() {
    int place = int(gl_FragCoord.x) + 1024 * int(gl_FragCoord.y);
    vec2 xz = wave_tile_metres[0] * vec2(random_from(place, 0), random_from(place, 1));
    height = vec4(wave_shift(xz, 0.0).y);
}

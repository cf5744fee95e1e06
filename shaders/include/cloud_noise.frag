// Fills a slice of the clouds' noise: round lumps of three sizes, which repeat on every axis. Step 21k builds this.
#include "hash.glsl"

uniform float slice;
in vec2 share;
out vec4 texel;

vec3 point_in_cell(ivec3 cell, int period) {
    cell &= period - 1;  // the period must be a power of two
    int number = cell.x + period * (cell.y + period * (cell.z + period));
    return vec3(random_from(number, 0), random_from(number, 1), random_from(number, 2));
}

// Worley's noise, upside down: 1 at a random point in each cell, and less with distance from the nearest.
float lumps(vec3 place, int period) {
    vec3 p = place * float(period);
    float nearest = 1.0;
    for (int i = 0; i < 27; ++i) {
        ivec3 cell = ivec3(p) + ivec3(i % 3, i / 3 % 3, i / 9) - 1;
        nearest = min(nearest, distance(p, vec3(cell) + point_in_cell(cell, period)));
    }
    return 1.0 - nearest;
}

void main() {
    vec3 place = max(vec3(share, slice), 0.0) * 63.0 / 64.0;  // the texel after the last is the first again
    texel = vec4(0.72 * lumps(place, 4) + 0.5 * lumps(place, 8) + 0.28 * lumps(place, 16) - 0.23);
}

// Choosing directions as often as the sky is bright there.
#include "float_table.glsl"
#include "globe.glsl"

uniform sampler2D sky_chances;  // a list for each row of cells, and then one list of the rows
uniform ivec2 sky_cells;

// Which share of a list the number falls in, plus how far through that share it is.
float place_in_list(int first, int count, float random) {
    int low = 0, high = count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (random < table_entry(sky_chances, first + middle).y) high = middle;
        else low = middle + 1;
    }
    vec2 share = table_entry(sky_chances, first + low).xy;
    return float(low) + clamp((random - share.x) / max(share.y - share.x, 1e-12), 0.001, 0.999);
}

vec3 sample_sky(vec2 random) {
    float y = place_in_list(sky_cells.x * sky_cells.y, sky_cells.y, random.y);
    float x = place_in_list(sky_cells.x * int(y), sky_cells.x, random.x);
    float around = 2.0 * pi * (x / float(sky_cells.x) - 0.5), down = pi * y / float(sky_cells.y);
    return vec3(sin(down) * cos(around), cos(down), sin(down) * sin(around));
}

// How often, per steradian, sample_sky gives this direction.
float sky_density(vec3 direction) {
    ivec2 cell = clamp(ivec2(map_uv(direction.zyx) * vec2(sky_cells)), ivec2(0), sky_cells - 1);
    int count = sky_cells.x * sky_cells.y;
    vec4 row = table_entry(sky_chances, count + cell.y);
    vec4 column = table_entry(sky_chances, sky_cells.x * cell.y + cell.x);
    float cell_steradians = 2.0 * pi * pi * max(length(direction.xz), 1e-6) / float(count);
    return (row.y - row.x) * (column.y - column.x) / cell_steradians;
}

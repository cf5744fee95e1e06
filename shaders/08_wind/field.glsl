// Reading a FieldTexture (see field_texture.hpp).
#include "sphere.glsl"

struct FieldLayout {
    vec2 south_west;  // radians
    vec2 uv_per_radian;
    vec2 first_uv;  // of the south-west node
    float blend;    // 0 for the earlier of the texture's two times, 1 for the later
};

vec2 field_at(sampler2D field, FieldLayout grid, vec3 point) {
    vec2 from_corner = lon_lat_of(point) - grid.south_west;
    from_corner.x = within_turn(from_corner.x);
    // textureLod, because only fragment shaders can choose a mipmap level for themselves.
    vec4 both_times = textureLod(field, grid.first_uv + from_corner * grid.uv_per_radian, 0.0);
    return mix(both_times.xy, both_times.zw, grid.blend);
}

// A gap is stored as a number so large that the least trace of it shows in a blend.
bool has_data(vec2 value) {
    return max(value.x, value.y) < 20.0;
}

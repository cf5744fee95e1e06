// Reading a FieldTexture.
#include "surface.glsl"

uniform sampler2D wind;
uniform vec4 wind_area;
uniform float blend;  // 0 for the earlier of a texture's two times, 1 for the later

// `area` has the longitude and latitude of the texture's middle, and then how much of each it spans.
vec2 field_at(sampler2D field, vec4 area, vec3 point) {
    vec2 from_middle = lon_lat_of(point) - area.xy;
    vec2 uv = 0.5 + vec2(wrapped(from_middle.x), from_middle.y) / area.zw;
    vec4 both_times = textureLod(field, uv, 0.0);
    return mix(both_times.xy, both_times.zw, blend);
}

// Eastward and northward, as shares of the top speed.
vec2 wind_at(vec3 point) {
    return field_at(wind, wind_area, point);
}

// A gap is stored as a number so large that the least trace of it shows in a blend.
bool has_data(vec2 value) {
    return max(value.x, value.y) < 20.0;
}

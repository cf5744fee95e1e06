// The overlay: a wash of colour for the wind's speed, for another field of the file, or for nothing.
#include "field.glsl"
#include "palette.glsl"
#include "scalar_palette.glsl"

uniform bool shows_speed;
uniform sampler2D scalar;  // 0 to 1 across its colour scale
uniform vec4 scalar_area;

vec3 wash_colour(vec3 point, vec2 blowing, vec3 bare) {
#ifdef SCALAR
    vec2 value = field_at(scalar, scalar_area, point);
    return has_data(value) ? scalar_colour(value.x) : bare;
#else
    return shows_speed && has_data(blowing) ? speed_colour(length(blowing)) : bare;
#endif
}

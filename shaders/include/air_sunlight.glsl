// The sunlight that reaches any place, from the table of transmittance. Step 21d builds this.
#include "air_rows.glsl"

uniform sampler2D transmittance_table;

// The share of light from space that reaches a place in the air, from the direction `ray`.
vec3 transmittance(vec3 place, vec3 ray) {
    float radius = length(place), horizon = horizon_cosine(radius);
    float above = dot(place, ray) / radius - horizon;
    vec2 share = vec2(sqrt(max(above, 0.0) / (1.0 - horizon)), row_of_radius(radius));
    return smoothstep(-sun_radians, sun_radians, above) * read_table(transmittance_table, share);
}

// The Sun's irradiance, on a surface in the air that faces it.
vec3 sunlight_reaching(vec3 metres_from_eye) {
    return transmittance(planet_place(metres_from_eye), planet_to_sun);
}

// The radiance of the planet's plain ground, in sunlight alone.
vec3 sunlit_ground(vec3 place, vec3 sun) {
    return ground_albedo / half_turn * max(dot(normalize(place), sun), 0.0) * transmittance(place, sun);
}

// The sky in any direction from the eye, from a table. Step 21f builds this.
#include "air_depth.glsl"
#include "air_directions.glsl"
#include "air_sunlight.glsl"

uniform sampler2D sky_table;

// The radiance of the air, and of plain ground below the horizon, but not of the Sun's disc.
vec3 sky_radiance(vec3 direction) {
    return read_table(sky_table, share_of_ray(planet_ray(direction)));
}

// The share of light from space that reaches the eye, wherever that is: for the Sun, the Moon and the stars.
vec3 through_to_space(vec3 direction) {
    vec3 ray = planet_ray(direction), from = eye_km * eye_up;
    vec2 air = max(ball_crossings(from, ray, top_km), 0.0);
    return air.y > air.x ? transmittance(from + air.x * ray, ray) : vec3(1.0);
}

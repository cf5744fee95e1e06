// How a cloud is lit. Step 21l builds this.
#include "air_phase.glsl"
#include "air_skylight.glsl"
#include "cloud_shape.glsl"

uniform int cloud_sun_steps;

// The optical depth of the cloud between a place and the Sun.
float cloud_towards_sun(vec3 place, float cover, float km) {
    const float reach_km = 5.0;
    float sum = 0.0;
    for (int i = 0; i < cloud_sun_steps; ++i) {
        vec2 ends = vec2(i, i + 1) / float(cloud_sun_steps);
        ends = reach_km * ends * ends * ends;
        float excess = cloud_excess(place + 0.5 * (ends.x + ends.y) * planet_to_sun, cover, km, cloud_octaves);
        sum += max(excess, 0.0) * (ends.y - ends.x);
    }
    return sum * extinction_per_excess;
}

vec3 cloud_radiance(vec3 metres_from_eye, float cover) {
    const float white = 0.8 / half_turn;  // the radiance of a cloud, for an irradiance of 1
    vec3 place = planet_place(metres_from_eye);
    float km = 0.001 * length(metres_from_eye), depth = cloud_towards_sun(place, cover, km);
    float sun_height = max(dot(normalize(place), planet_to_sun), 0.0), sheet = sheet_share(km);
    float forwards = mie_phase(dot(planet_ray(metres_from_eye), planet_to_sun), vec3(0.65)).r;
    float direct = 0.6 * forwards * exp(-0.5 * depth);
    float high = mix(0.45, 1.0, smoothstep(0.0, 0.4, height_in_clouds(place) + sheet));
    float diffused = white * high / (1.0 + mix(0.5, 0.12, sun_height) * depth);
    float of_sun = mix(direct + diffused, white * (sun_height + 0.1), sheet);
    return of_sun * sunlight_reaching(metres_from_eye) + white * high * skylight_reaching(metres_from_eye);
}

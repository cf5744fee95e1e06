// How a cloud is lit. Step 21l builds this.
#include "air_phase.glsl"
#include "air_skylight.glsl"
#include "cloud_shape.glsl"

uniform int cloud_sun_steps;

// The optical depth of the cloud between a place and the Sun.
float cloud_towards_sun(vec3 place, float cover, float km) {
    const float reach_km = 3.0;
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
    const float albedo = 0.8;
    vec3 place = planet_place(metres_from_eye);
    float km = 0.001 * length(metres_from_eye), depth = cloud_towards_sun(place, cover, km);
    float sun_height = max(dot(normalize(place), planet_to_sun), 0.0), sheet = sheet_share(km);
    float onwards = mie_phase(dot(planet_ray(metres_from_eye), planet_to_sun), vec3(0.7)).r * exp(-0.4 * depth);
    float diffused = albedo / half_turn * mix(1.0 / (1.0 + 0.2 * depth), sun_height + 0.1, sheet);
    float open_to_sky = mix(0.5, 1.0, clamp(height_in_clouds(place) + sheet, 0.0, 1.0));
    return sunlight_reaching(metres_from_eye) * (onwards * (1.0 - sheet) + diffused) +
           skylight_reaching(metres_from_eye) * open_to_sky * albedo / half_turn;
}

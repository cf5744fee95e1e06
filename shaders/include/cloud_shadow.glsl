// The clouds' shadows. Step 21l builds this.
#include "cloud_shape.glsl"

// The share of sunlight that gets past the clouds to a point.
float past_clouds(vec3 metres_from_eye) {
    const float darkest = 0.12, widest = 0.25;  // a quarter of the way up, a cloud is still nearly its widest
    vec3 place = planet_place(metres_from_eye);
    float radius = ground_km + mix(cloud_heights_km.x, cloud_heights_km.y, widest);
    vec3 crossing = place + max(ball_crossings(place, planet_to_sun, radius).y, 0.0) * planet_to_sun;
    float km = 0.001 * length(metres_from_eye), cover = cover_at(crossing, km);
    float blocked = mix(smoothstep(-0.04, 0.06, cloud_excess(crossing, cover, km, 0)), cover, sheet_share(km));
    return mix(1.0, darkest, blocked * (1.0 - smoothstep(widest, 1.0, height_in_clouds(place))));
}

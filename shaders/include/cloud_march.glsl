// The clouds along a ray, lit in a few places and seen through the air. Step 21k builds this.
#include "air_haze.glsl"
#include "cloud_walk.glsl"

uniform int cloud_lightings;  // the most places that one ray may light

// The radiance of the cloud at a point, back along the ray. The shader that includes this file defines it.
vec3 cloud_radiance(vec3 metres_from_eye, float cover);

// Their glow, the share of what is behind that they hide, and how far away they typically are.
// `direction` has a length of 1. Nothing beyond `farthest_metres` counts.
vec4 march_clouds(vec3 direction, float farthest_metres, out float typical_metres) {
    const float opaque = 0.98;
    float km_per_metre = length(mat3(planet_from_world) * direction);
    begin_walk(planet_ray(direction), farthest_metres * km_per_metre);
    vec4 sums = vec4(0.0);  // of radiance and of metres, each times the share that was stopped
    for (int left = cloud_lightings; left > 0 && walk_km < walk_whole; --left) {
        float enough = mix(walk_hidden, opaque, 1.0 / float(left));  // walk_hidden at this batch's end
        vec2 batch = vec2(0.0);  // the sum of walk_on's results
        while (walk_km < walk_whole && walk_hidden < enough) {
            batch += walk_on();
            if (left > 1 && batch.x > 0.01 && walk_excess < 0.0) break;  // the next cloud is lit separately
        }
        if (batch.x < 1e-4) break;
        float km = batch.y / batch.x, metres = (walk_start + km) / km_per_metre;
        sums += batch.x * vec4(cloud_radiance(metres * direction, cover_along_walk(km)), metres);
    }
    vec4 mean = sums / max(walk_hidden, 1e-4);
    typical_metres = mean.a;
    Veil veil = air_between(typical_metres * direction);
    return min(walk_hidden / opaque, 1.0) * vec4(veil.glow + veil.through * mean.rgb, 1.0);
}

// Aerial perspective: the air between the eye and any point, from two tables. Step 21i builds this.
#include "air_slices.glsl"

uniform sampler3D haze_colours, haze_extinctions;

vec3 read_volume(sampler3D volume, vec3 share) {
    vec3 size = vec3(textureSize(volume, 0));
    return textureLod(volume, (share * (size - 1.0) + 0.5) / size, 0.0).rgb / table_gain;
}

// What is seen is `glow + through * behind`.
struct Veil {
    vec3 glow, through;
};

Veil air_between(vec3 metres_from_eye) {
    vec3 offset = mat3(planet_from_world) * metres_from_eye;
    float km = max(length(offset), 1e-9);
    vec2 share = share_of_ray(offset / km);
    vec3 span = air_span(eye_km * eye_up, offset / km, share.y < 0.5);
    vec3 where = vec3(share, slice_of_km(span, km));
    float km_of_air = max(min(km, span.z) - span.x, 0.0);
    vec3 through = exp(-read_volume(haze_extinctions, where) * km_of_air);
    return Veil(read_volume(haze_colours, where) * (1.0 - through), through);
}

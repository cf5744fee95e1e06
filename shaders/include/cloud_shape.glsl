// Where there is cloud, in a shell round the planet. Places are in the planet's frame. Step 21k builds this.
#include "air_rays.glsl"

uniform sampler3D cloud_noise;
uniform sampler2D cover_map;
uniform float cover_amount;
uniform vec2 cloud_heights_km;  // of the base and the top
uniform vec3 cloud_drift_km;
uniform int cloud_octaves;

const float extinction_per_excess = 240.0;  // per km

// About zero, and seldom beyond 0.3 either way.
float cloud_lumps(vec3 place, float tile_km) {
    const mat3 askew = mat3(0.6, 0.64, 0.48, -0.8, 0.48, 0.36, 0.0, -0.6, 0.8);
    return textureLod(cloud_noise, askew * (place - cloud_drift_km) / tile_km, 0.0).r - 0.5;
}

// Roughly the share of the ground that is under cloud, hereabouts. `km` is how far away it is seen from.
float cover_at(vec3 place, float km) {
    vec2 east_and_south = vec2(0.5 * atan(place.x, place.z + 1e-9), atan(-place.y, length(place.xz)));
    float cover = cover_amount * textureLod(cover_map, 0.5 + east_and_south / half_turn, 0.0).r;
    float patches = 6.0 * cloud_lumps(place, 400.0) / (1.0 + km / 4000.0);
    return clamp(cover + cover * (1.0 - cover) * patches, 0.0, 1.0);
}

// 0 at the clouds' base, and 1 at their top.
float height_in_clouds(vec3 place) {
    return (length(place) - ground_km - cloud_heights_km.x) / (cloud_heights_km.y - cloud_heights_km.x);
}

// Above zero in a cloud, which is the denser the more there is.
float cloud_excess(vec3 place, float cover, float km, int octaves) {
    float height = height_in_clouds(place);
    float threshold = 0.22 - 0.6 * cover + 0.01 / (cover + 0.02) + 0.42 * height * height;
    float excess = cloud_lumps(place, 28.0) - threshold;
    float tile_km = 6.3, strength = 0.3;
    for (int i = 0; i < octaves && excess > -0.45 * strength; ++i) {
        excess += strength * cloud_lumps(place, tile_km) / (1.0 + km / (20.0 * tile_km));
        tile_km *= 0.27;
        strength *= 0.4;
    }
    return min(excess, min(height, 1.0 - height));
}

// From far enough away single clouds are smaller than pixels, and give way to an even sheet.
float sheet_share(float km) {
    return smoothstep(200.0, 1000.0, km);
}

// Per km. The sheet hides as much of the ground as the clouds would.
float sheet_extinction(float cover) {
    return -log(1.0 - 0.98 * cover) / (cloud_heights_km.y - cloud_heights_km.x);
}

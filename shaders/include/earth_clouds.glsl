// The Earth's clouds: where they are, and how they are lit. Step 06j builds this.
#include "earth_maps.glsl"

const float cloud_height = 0.0025;  // in Earth radii

float cover_of(float thickness) {
    return smoothstep(0.1, 1.0, thickness);
}

float cloud_cover(vec2 uv, float footprint) {
    return cover_of(read_map(cloud_map, uv, footprint).r);
}

// Where on the map the sunbeam that lands at `up` came through the clouds.
vec2 sunward_uv(vec3 up, vec3 to_sun) {
    return map_uv(up + to_sun * cloud_height / max(dot(up, to_sun), 0.25));
}

// Cloud tops catch the Sun for longer than the ground, and are brightest where there is less cloud towards it.
float cloud_diffuse(float sun_height, float cover, float sunward_cover) {
    return max(sun_height + 0.1, 0.0) * (1.0 + 0.6 * (cover - sunward_cover));
}

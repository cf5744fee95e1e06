// One thin sheet of cloud, which curves down to the horizon.
#include "scene.glsl"
#include "sky.glsl"
#include "tile.glsl"

// Above zero in a cloud. A place on the sheet is measured in units of the sheet's height.
float cloud_density(vec2 place) {
    const vec2 start = vec2(1.3, 0.4), drift_a_second = vec2(0.002, 0.0025);
    const float clear_share = 0.08;
    vec4 noise = noise_at(place + start - drift_a_second * seconds, 4.0);
    return noise.z + 0.04 * noise.w - clear_share;
}

// The cloud's colour, and in alpha how much of the sky it hides.
vec4 cloud_towards(vec3 direction) {
    const float droop = 0.16, thick = 0.17;
    vec2 place = direction.xz / (max(direction.y, 0.0) + droop);
    float density = cloud_density(place);
    float cover = smoothstep(0.0, thick, density) * smoothstep(0.01, 0.1, direction.y);

    float in_the_way = cloud_density(0.98 * place + 0.04 * to_sun.xz);
    float lit = clamp(0.75 + 1.6 * density - 3.2 * in_the_way, 0.08, 1.0);
    float silver_lining = 0.06 / (1.1 - dot(direction, to_sun));
    return vec4(0.45 * (horizon_colour + zenith_colour) + sun_colour * lit * (0.22 + silver_lining), 0.95 * cover);
}

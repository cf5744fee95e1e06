#include "air.glsl"
#include "globe.glsl"

uniform sampler2D day_map, night_map, surface_map, cloud_map;
uniform float relief, cloud_amount, glint_amount, lights_amount;
in vec3 world_position;
out vec4 pixel;

const float cloud_height = 0.0025;  // in Earth radii

float cloud_cover(vec2 uv, float footprint) {
    return cloud_amount * smoothstep(0.1, 1.0, read_map(cloud_map, uv, footprint).r);
}

// Waves tip the sea every way, which spreads the Sun's reflection into a patch.
float glint(vec3 up, vec3 to_eye) {
    vec3 halfway = normalize(to_sun + to_eye);
    float tipped = 1.0 - dot(up, halfway);
    float fresnel = 0.02 + 0.98 * pow(1.0 - min(dot(to_eye, halfway), 1.0), 5.0);  // water is a mirror at a slant
    return fresnel * (45.0 * exp(-450.0 * tipped) + 2.0 * exp(-30.0 * tipped));
}

void main() {
    vec3 up = normalize(world_position);
    vec3 east = normalize(vec3(up.z, 0.0, 1e-6 - up.x));
    vec3 north = cross(up, east);
    vec3 to_eye = normalize(eye - up);
    vec2 uv = map_uv(up);
    float footprint = pixel_footprint(up);

    // The Sun's direction as someone standing here would give it: east, north and up.
    vec3 sun = to_sun * mat3(east, north, up);
    vec3 sunlight = sunlight_at(sun.z) * smoothstep(-0.03, 0.06, sun.z);
    vec3 skylight = vec3(0.07, 0.10, 0.18) * smoothstep(-0.2, 0.3, sun.z);
    const vec3 moonlight = vec3(0.010, 0.017, 0.038);

    // A cloud's shadow falls away from the Sun, so look for the cloud a little way towards it.
    vec2 reach = cloud_height * sun.xy / max(sun.z, 0.25);
    vec2 sunward_uv = uv + reach / vec2(2.0 * pi * max(north.y, 0.1), -pi);
    float cloud = cloud_cover(uv, footprint);
    float shadow = cloud_cover(sunward_uv, footprint);
    vec3 direct = sunlight * (1.0 - 0.8 * shadow);

    vec3 surface = read_map(surface_map, uv, footprint).rgb;
    vec2 slope = 2.0 * surface.rg - 256.0 / 255.0;
    float diffuse = max(dot(normalize(vec3(relief * slope, 1.0)), sun), 0.0);
    vec3 light = read_map(day_map, uv, footprint).rgb * (direct * diffuse + skylight + moonlight);

    float ocean = surface.b;
    light += glint_amount * ocean * direct * glint(up, to_eye) * vec3(1.0, 0.96, 0.85);

    float city = lights_amount * read_map(night_map, uv, footprint).r;
    float night = 1.0 - smoothstep(-0.12, 0.03, sun.z);
    light += night * city * (vec3(0.22, 0.09, 0.02) + city * vec3(1.7, 1.1, 0.45));

    // Cloud tops catch the Sun for longer than the ground, and are brightest on the side that faces it.
    float facing = max(sun.z + 0.05, 0.0) * (1.0 + 0.5 * (cloud - shadow));
    vec3 cloud_light = sunlight_at(sun.z + 0.02) * facing + 0.5 * (skylight + moonlight);
    light = mix(light, 1.1 * cloud_light, cloud);

    float eye_height = dot(up, to_eye);
    light *= smoothstep(0.0, 0.08, eye_height);  // at the very edge only air shows, so the rim joins on smoothly
    pixel = develop(through_air(light, air_masses(eye_height), sun.z, to_eye));
}

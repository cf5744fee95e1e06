// Places a quarter of a tile relative to the eye.
#include "daylight.glsl"

uniform mat4 clip_from_relative;
uniform vec3 centre_from_eye;

layout(location = 0) in vec3 from_centre;
layout(location = 1) in vec2 tile_uv;
out vec2 uv;
out vec3 local_sun, sunlight, skylight;
out float glint;
out vec3 glow;

// A direction as so much east, up and south.
vec3 local_from_world(vec3 direction, vec3 up) {
    vec3 east = normalize(vec3(up.z + 1e-9, 0.0, -up.x));
    return direction * mat3(east, up, cross(east, up));
}

void find_light(vec3 place, vec3 ray) {
    vec3 up = normalize(place);
    local_sun = local_from_world(to_sun, up);
    sunlight = exposure * sunlight_at(place, to_sun) * smoothstep(-0.03, 0.06, local_sun.y);
    skylight = exposure * (1.4 * skylight_at(local_sun.y) + 0.03 * sunlight);
    vec3 half_way = to_sun - ray;
    glint = 0.08 * pow(max(dot(up, half_way), 0.0) / (length(half_way) + 1e-6), 120.0);
}

void add_haze(vec3 place, vec3 ray) {
    vec3 eye = eye_metres / radii_metres;
    Haze haze = haze_between(eye, place + 1e-6 * ray, to_sun);
    float veil = mix(1.0, 0.12, smoothstep(0.0, 0.45, -dot(ray, normalize(place))));
    glow = exposure * veil * haze.glow;
    vec3 through = mix(vec3(1.0), haze.through, veil);
    sunlight *= through;
    skylight *= through;
}

void main() {
    vec3 relative = centre_from_eye + from_centre;
    gl_Position = clip_from_relative * vec4(relative, 1.0);
    uv = tile_uv;
    vec3 place = (eye_metres + relative) / radii_metres, ray = normalize(relative);
    find_light(place, ray);
    add_haze(place, ray);
}

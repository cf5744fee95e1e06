// The colour of the Earth at one pixel.
#include "air.glsl"
#include "earth_maps.glsl"
#include "night.glsl"
#include "relief.glsl"
#include "swell.glsl"
#include "tone.glsl"

uniform vec3 to_sun;
uniform vec3 eye;
in vec3 world_position;
out vec4 pixel;

void main() {
    vec3 ray = normalize(world_position - eye);
    vec3 lowest = eye - dot(eye, ray) * ray;
    float half_chord_squared = 1.0 - dot(lowest, lowest);
    vec3 up = normalize(lowest - sqrt(max(half_chord_squared, 0.0)) * ray);
    vec2 uv = map_uv(up);
    float footprint = pixel_footprint(up);
    float sun_height = dot(up, to_sun);
    vec3 colour = read_map(day_map, uv, footprint).rgb;
    vec3 surface = read_map(surface_map, uv, footprint).rgb;

    vec3 sunlight = sunlight_at(up, to_sun);
    vec3 ambient = skylight_at(sun_height) + moonlight;
    float diffuse = max(dot(relief_normal(up, surface.rg, 1.0), to_sun), 0.0);
    vec3 light = colour * (sunlight * diffuse + ambient);
    light += surface.b * sunlight * ocean_glint(up, eye, to_sun, uv, footprint);
    light += city_lights(read_map(night_map, uv, footprint).r, sun_height);

    Haze haze = haze_between(eye, up, to_sun);
    light = haze.glow + haze.through * light;
    pixel = vec4(tone_map(light), 1.0);
    if (half_chord_squared < 0.0) discard;
}

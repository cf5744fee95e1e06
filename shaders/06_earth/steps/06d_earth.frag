// The colour of the Earth at one pixel.
#include "colour.glsl"
#include "earth_maps.glsl"
#include "night.glsl"

uniform vec3 to_sun;
in vec3 world_position;
out vec4 pixel;

void main() {
    vec3 up = normalize(world_position);
    vec2 uv = map_uv(up);
    float footprint = pixel_footprint(up);
    float sun_height = dot(up, to_sun);
    vec3 colour = read_map(day_map, uv, footprint).rgb;

    vec3 sunlight = vec3(1.3);
    vec3 ambient = moonlight;
    float diffuse = max(sun_height, 0.0);
    vec3 light = colour * (sunlight * diffuse + ambient);
    light += city_lights(read_map(night_map, uv, footprint).r, sun_height);
    pixel = vec4(srgb_from_linear(light), 1.0);
}

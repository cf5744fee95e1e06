// The colour of the Earth at one pixel.
#include "colour.glsl"

uniform sampler2D day_map;
uniform vec3 to_sun;
in vec3 world_position;
in vec2 uv;
out vec4 pixel;

void main() {
    vec3 up = normalize(world_position);
    float sun_height = dot(up, to_sun);
    vec3 colour = texture(day_map, uv).rgb;

    vec3 sunlight = vec3(1.3);
    vec3 ambient = vec3(0.03);
    float diffuse = max(sun_height, 0.0);
    vec3 light = colour * (sunlight * diffuse + ambient);
    pixel = vec4(srgb_from_linear(light), 1.0);
}

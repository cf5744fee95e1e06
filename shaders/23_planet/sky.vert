// Tells each pixel which way it looks, and what colour the air has left the Sun.
#include "air_sky.glsl"

uniform mat3 direction_from_screen;

layout(location = 0) in vec2 position;
out vec3 direction;
flat out vec3 sun_colour;

void main() {
    sun_colour = through_to_space(inverse(mat3(planet_from_world)) * planet_to_sun);
    direction = direction_from_screen * vec3(position, 1.0);
    gl_Position = vec4(position, 1.0, 1.0);
}

// As skybox.vert, and finds the colour of the Sun's disc: three times a frame, rather than once a pixel.
#include "air_sky.glsl"

uniform mat3 direction_from_screen;

layout(location = 0) in vec2 position;
out vec3 direction;
flat out vec3 sun_colour;

void main() {
    direction = direction_from_screen * vec3(position, 1.0);
    sun_colour = through_to_space(planet_to_sun * mat3(planet_from_world));
    gl_Position = vec4(position, 1.0, 1.0);
}

// The painted sky, behind the lanterns' halos.
#include "dusk.glsl"

uniform samplerCube sky;
uniform vec3 eye;
in vec3 direction;
out vec4 pixel;

void main() {
    const float far_metres = 100.0;
    pixel = vec4(tone_map(texture(sky, direction).rgb + halos(eye, normalize(direction), far_metres)), 1.0);
}

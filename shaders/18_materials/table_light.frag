// Adds one light to the map of the table's top, wherever it reaches.
#include "shadow.glsl"

uniform float table_radius;
uniform vec3 irradiance;

in vec2 uv;
out vec4 texel;

void main() {
    vec2 place = table_radius * (2.0 * uv - 1.0);
    texel = vec4(irradiance * unshadowed(vec3(place.x, 0.0, place.y), vec3(0.0, -0.5, 0.0)), 1.0);
}

#include "colour.glsl"
#include "fragment.glsl"
#include "lights.glsl"

uniform int kind;
uniform Spot spot;
uniform vec3 colour;

void main() {
    vec3 normal = normalize(blended_normal);
    vec3 arriving = vec3(0.4);  // ambient
    if (kind == 1) arriving = hemisphere_light(vec3(0.6, 0.8, 1.0), vec3(0.12, 0.05, 0.02), normal);
    if (kind == 2) arriving = falling_on(normal, Light(normalize(spot.lamp.position), vec3(1.0, 0.9, 0.7)));
    if (kind == 3) arriving = falling_on(normal, point_light(spot.lamp, position));
    if (kind == 4) arriving = falling_on(normal, spot_light(spot, position));
    pixel = vec4(srgb_from_linear(colour * (arriving + 0.02)), 1.0);
}

// Glossy blue, under a white ceiling: enough to show a shape.
#include "colour.glsl"
#include "glint.glsl"
#include "wave_maps.glsl"

uniform vec3 eye;

in vec3 position;
in vec2 rest;
out vec4 pixel;

void main() {
    float footprint = max(length(dFdx(rest)), length(dFdy(rest)));
    vec3 normal = wave_normal(wave_surface(rest, footprint));
    vec3 blue = vec3(0.01, 0.1, 0.18) * max(normal.y - 2.0 * normal.x, 0.2);
    float mirrored = water_fresnel(dot(normal, normalize(eye - position)));
    pixel = vec4(srgb_from_linear(mix(blue, vec3(1.2, 1.4, 1.5), mirrored)), 1.0);
}

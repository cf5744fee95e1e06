// The skirting board. It is flat: its rounded top, and the groove beneath that, are only a normal that tilts.
#include "steps/12e_surface.glsl"

uniform vec2 extent;

void main() {
    const vec3 paint = vec3(0.62, 0.59, 0.52);
    float up = 0.5 + 0.5 * local.y / extent.y;
    float top = smoothstep(0.82, 1.0, up);
    float groove = smoothstep(0.6, 0.72, up) - smoothstep(0.72, 0.8, up);
    float corner_shade = mix(0.55, 1.0, smoothstep(0.0, 0.25, up));
    vec3 normal = normalize(vec3(0.0, 1.5 * top - 1.2 * groove, 1.0));
    pixel = vec4(tone_map(paint * corner_shade * light_on(normal)), 1.0);
}

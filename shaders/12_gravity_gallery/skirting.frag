#include "surface.glsl"

flat in vec3 local_extent;

void main() {
    // The board is flat. Its rounded top, and the groove beneath that, are only a normal that tilts.
    float up = 0.5 + 0.5 * local.y / local_extent.y;
    float tilt = 1.5 * smoothstep(0.82, 1.0, up) - 1.2 * smoothstep(0.6, 0.72, up) * (1.0 - smoothstep(0.72, 0.8, up));
    vec3 paint = vec3(0.62, 0.59, 0.52) * mix(0.55, 1.0, smoothstep(0.0, 0.25, up));
    pixel = vec4(srgb_from_linear(paint * light_on(normalize(vec3(0.0, tilt, 1.0)))), 1.0);
}

// The wall's dark green paint.
#include "steps/12e_surface.glsl"

void main() {
    const vec3 paint = vec3(0.045, 0.125, 0.135);
    pixel = vec4(tone_map(paint * light_on(vec3(0.0, 0.0, 1.0))), 1.0);
}

// The floor.
#include "oak.glsl"
#include "surface.glsl"

void main() {
    vec3 light = oak(world_position) * light_on(vec3(0.0, 1.0, 0.0));
    pixel = vec4(tone_map(light), 1.0);
}

// The floor.
#include "oak.glsl"
#include "surface.glsl"

uniform sampler2D reflections;

vec3 reflected() {
    float polish = 0.25 * (1.0 - smoothstep(-0.3, 1.3, world_position.z));
    return polish * texture(reflections, place_in_window()).rgb;
}

void main() {
    vec3 light = oak(world_position) * light_on(vec3(0.0, 1.0, 0.0));
    light += reflected();
    pixel = vec4(tone_map(light), 1.0);
}

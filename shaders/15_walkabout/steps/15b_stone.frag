// Colours the courtyard.
#include "lights.glsl"

in vec3 world_normal;
flat in vec4 finish;
out vec4 pixel;

vec3 plain_light(vec3 normal) {
    const vec3 to_light = vec3(-0.8, 0.4, 0.45);
    return 0.8 * facing(normal, to_light) + hemisphere_light(vec3(0.4, 0.45, 0.55), vec3(0.15), normal);
}

void main() {
    pixel = vec4(finish.rgb * plain_light(normalize(world_normal)), 1.0);
}

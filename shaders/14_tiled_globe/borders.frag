#include "ground.glsl"
#include "levels.glsl"

out vec4 pixel;

void main() {
    vec3 tinted = mix(ground_colour(), level_colour, 0.3);
    pixel = vec4(mix(tinted, level_colour, outline((263.0 * uv - 3.5) / 256.0)), 1.0);
}

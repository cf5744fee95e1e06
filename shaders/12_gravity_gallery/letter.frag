// Gold paint, as much as the atlas says.
#include "lamps.glsl"
#include "tone.glsl"

uniform sampler2D atlas;

in vec3 world_position;
in vec2 uv;
out vec4 pixel;

void main() {
    const vec3 gold = vec3(0.85, 0.56, 0.17);
    vec3 light = tone_map(gold * display_light(world_position, vec3(0.0, 0.0, 1.0)));
    pixel = vec4(light, 1.0) * texture(atlas, uv, -0.5).r;
}

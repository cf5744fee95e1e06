// The side of a slab.
#include "lamps.glsl"
#include "tone.glsl"

uniform vec3 frame_colour;

in vec3 world_position;
in vec3 world_normal;
in float from_back;
out vec4 pixel;

void main() {
    vec3 light = lamp_light(world_position, world_normal) + fill_light(world_position, world_normal);
    float alpha = clamp(from_back / max(fwidth(from_back), 1e-6), 0.0, 1.0);
    pixel = vec4(tone_map(0.6 * frame_colour * light), 1.0) * alpha;
}

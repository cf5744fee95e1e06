#include "colour.glsl"
#include "lamps.glsl"

uniform vec3 frame_colour;

in vec3 local;
in vec3 world_position;
flat in vec3 world_normal;
flat in vec3 local_extent;
out vec4 pixel;

void main() {
    vec3 light = lamp_light(world_position, world_normal) + fill_light(world_position, world_normal);
    float pixels_from_back = (local.z + local_extent.z) / max(fwidth(local.z), 1e-6);
    pixel = vec4(srgb_from_linear(0.6 * frame_colour * light), clamp(pixels_from_back, 0.0, 1.0));
}

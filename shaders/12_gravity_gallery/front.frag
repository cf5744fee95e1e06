// The front of a slab.
#include "lamps.glsl"
#include "moulding.glsl"
#include "tone.glsl"

uniform vec3 frame_colour;
uniform vec3 eye;

vec3 gleam(vec3 normal) {
    const vec3 to_skylight = vec3(-0.3, 0.85, 0.43);
    const float shininess = 24.0;
    vec3 halfway = normalize(normalize(eye - world_position) + to_skylight);
    return pow(max(dot(normal, halfway), 0.0), shininess) * (0.08 + 0.7 * frame_colour);
}

void main() {
    float on_frame = band(0.0, frame_width());
    vec3 colour = mix(under_lip() * mounted_picture(frame_width()), frame_colour, on_frame);
    vec3 normal = normalize(vec3(on_frame * moulding_slope() * outwards(), 1.0));
    vec3 light = tone_map(colour * display_light(world_position, normal) + on_frame * gleam(normal));
    pixel = vec4(light, 1.0) * cover(from_edge());
}

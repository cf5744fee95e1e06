// Turns one of the G-buffer's quantities into a colour.
#include "colour.glsl"
#include "g_buffer_in.glsl"

uniform int shown;  // as enum Show counts
in vec2 uv;
out vec4 pixel;

void main() {
    const float white_metres = 32.0;
    ivec2 size = textureSize(g_place, 0), texel = min(ivec2(uv * vec2(size)), size - 1);
    Material material = material_at(texel);
    vec3 colour = srgb_from_linear(material.colour);
    if (shown == 2) colour = 0.5 + 0.5 * material.normal;
    if (shown == 3) colour = vec3(material.roughness);
    if (shown == 4) colour = vec3(depth_at(texel) / white_metres);
    pixel = vec4(depth_at(texel) > 0.0 ? colour : vec3(0.0), 1.0);
}

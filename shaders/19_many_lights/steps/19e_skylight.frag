// The light of the sky and the moon, on every surface in the G-buffer.
#include "g_buffer_in.glsl"
#include "steps/19a_skylight.glsl"
#include "storable.glsl"

out vec4 pixel;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    Material material = material_at(texel);
    float open_sky = texelFetch(g_place, texel, 0).y;
    float unshadowed = 1.0;
    pixel = vec4(storable(skylight(material, to_eye_at(texel), open_sky, unshadowed)), 0.0);
}

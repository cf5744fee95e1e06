// The light of the sky and the moon, on every surface in the G-buffer.
#include "cascades.glsl"
#include "g_buffer_in.glsl"
#include "skylight.glsl"
#include "storable.glsl"

uniform sampler2D openness;
out vec4 pixel;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    Material material = material_at(texel);
    float open_sky = texelFetch(g_place, texel, 0).y;
    open_sky *= textureLod(openness, (gl_FragCoord.xy + 0.5) / vec2(2 * textureSize(openness, 0)), 0.0).r;
    float unshadowed = key_light_at(position_at(texel), material.normal);
    pixel = vec4(storable(skylight(material, to_eye_at(texel), open_sky, unshadowed)), 0.0);
}

// The light of one lamp, on one surface in the G-buffer.
#include "g_buffer_in.glsl"
#include "lamplight.glsl"

flat in vec4 ball;
flat in vec3 intensity;
out vec4 pixel;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    pixel = vec4(lamplight(material_at(texel), position_at(texel), to_eye_at(texel), ball, intensity), 0.0);
}

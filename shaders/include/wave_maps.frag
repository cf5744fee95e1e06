// Turns one cascade into a layer of each of the two maps. Step 22f builds this.
#include "wave_cell.glsl"

uniform int cascade;

layout(location = 0) out vec4 shift;
layout(location = 1) out vec4 slopes;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    shift = field_at(texel, cascade);
    slopes = vec4(wave_cell(texel, cascade), shift.w);
}

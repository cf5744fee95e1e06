// Copies the field, and puts in its fourth number the hardest squeeze of late. Step 22j builds this.
#include "wave_cell.glsl"

uniform sampler2D before;
uniform float kept;  // the share of the old foam that is left

out vec4 remembered;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    int cascade = texel.y / textureSize(field, 0).x;
    const vec4 weight = vec4(1.0, 1.0, 0.35, 0.0);  // ripples trap no air
    float now = weight[cascade] * wave_cell(texel, cascade).z;
    remembered = vec4(field_at(texel, cascade).xyz, max(now, kept * texelFetch(before, texel, 0).w));
}

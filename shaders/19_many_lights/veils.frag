// The mean radiance of a pixel's see-through layers, and the share of the background that gets through them all.
#include "storable.glsl"

uniform sampler2D light_sums, weight_sums;
out vec4 pixel;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec4 sum = texelFetch(light_sums, texel, 0);
    pixel = vec4(storable(sum.rgb / max(texelFetch(weight_sums, texel, 0).r, 1e-5)), sum.a);
}

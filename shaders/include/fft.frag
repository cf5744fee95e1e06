// One pass of the fast Fourier transform, on two complex numbers at once. Step 22c builds this.
#include "complex.glsl"

uniform sampler2D halves;  // finished transforms of half of the span
uniform int side;          // of a square, in texels: a power of two
uniform int span;          // the length of the transforms that this pass makes: 2, 4, 8 and so on
uniform ivec2 axis;        // (1, 0) along the rows, or (0, 1) up the columns

out vec4 joined;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    int index = (texel.x * axis.x + texel.y * axis.y) & (side - 1);
    int place = index & (span - 1);  // within its own transform
    int source = (index - place) / 2 + (place & (span / 2 - 1));
    vec4 even = texelFetch(halves, texel + (source - index) * axis, 0);
    vec4 odd = texelFetch(halves, texel + (source - index + side / 2) * axis, 0);
    vec2 twiddle = arrow_at(float(place) / float(span));
    joined = even + vec4(complex_product(twiddle, odd.xy), complex_product(twiddle, odd.zw));
}

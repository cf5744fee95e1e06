// The height at one place, from every wave in turn.
#include "complex.glsl"

uniform sampler2D arrows;

out vec4 sum;

void main() {
    ivec2 place = ivec2(gl_FragCoord.xy);
    int side = textureSize(arrows, 0).x;
    sum = vec4(0.0);
    for (int i = 0; i < side * side; ++i) {
        ivec2 n = ivec2(i % side, i / side);
        float turns = float(n.x * place.x + n.y * place.y) / float(side);
        sum.xy += complex_product(texelFetch(arrows, n, 0).xy, arrow_at(turns));
    }
}

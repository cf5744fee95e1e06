// Each pixel is the average of a square of BLOCK by BLOCK texels. Step 17d builds this.
#include "storable.glsl"

uniform sampler2D source;
out vec4 pixel;

void main() {
    ivec2 corner = BLOCK * ivec2(gl_FragCoord.xy), last = textureSize(source, 0) - 1;
    vec3 sum = vec3(0.0);
    for (int y = 0; y < BLOCK; ++y) {
        for (int x = 0; x < BLOCK; ++x) sum += storable(texelFetch(source, min(corner + ivec2(x, y), last), 0).rgb);
    }
    pixel = vec4(sum / float(BLOCK * BLOCK), 1.0);
}

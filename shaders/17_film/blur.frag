// A Gaussian blur over a rectangle of texels, which may be a single row or a single column.
uniform sampler2D source;
uniform float sigma;  // the width of the bell, in texels
uniform ivec2 reach;  // how far the rectangle goes to each side, and up and down
out vec4 pixel;

float bell(vec2 offset) {
    return exp(-dot(offset, offset) / (2.0 * sigma * sigma));
}

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy), last = textureSize(source, 0) - 1;
    vec4 sum = vec4(0.0);  // the weighted light, and in alpha the weights alone
    for (int y = -reach.y; y <= reach.y; ++y) {
        for (int x = -reach.x; x <= reach.x; ++x) {
            vec3 light = texelFetch(source, clamp(here + ivec2(x, y), ivec2(0), last), 0).rgb;
            sum += bell(vec2(x, y)) * vec4(light, 1.0);
        }
    }
    pixel = sum / sum.a;
}

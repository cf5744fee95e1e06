// A lamp gives out the same radiance all over.
uniform float lamps_lit;
flat in vec4 finish;
out vec4 pixel;

void main() {
    pixel = vec4(lamps_lit * finish.rgb, 1.0);
}

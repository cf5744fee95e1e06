uniform sampler2D backdrop;
out vec4 pixel;

void main() {
    if (texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0).a > 0.5) discard;
    pixel = vec4(0.85, 0.95, 1.0, 1.0);
}

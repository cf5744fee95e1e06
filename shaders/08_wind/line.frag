// A line that is brightest along its middle.
in float across;
in float brightness;
out vec4 pixel;

void main() {
    pixel = vec4(vec3(brightness * smoothstep(0.0, 1.0, 1.0 - abs(across))), 0.0);
}

// The painted sky, dimmed.
uniform samplerCube sky;
uniform float dusk;
in vec3 direction;
out vec4 pixel;

void main() {
    pixel = vec4(dusk * texture(sky, direction).rgb, 1.0);
}

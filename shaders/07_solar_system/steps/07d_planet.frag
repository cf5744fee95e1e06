// A planet with nothing special about it.
uniform sampler2D map;

in vec2 uv;
out vec4 pixel;

void main() {
    pixel = vec4(texture(map, uv).rgb, 1.0);
}

// Shows a square of depths: white is near the light, and black is far from it.
uniform sampler2D map;
uniform vec2 square_scale;

in vec2 uv;
out vec4 pixel;

void main() {
    const vec3 surround = vec3(0.11, 0.13, 0.18);
    vec2 place = (uv - 0.5) / square_scale + 0.5;
    vec3 grey = vec3(1.0 - texture(map, place).r);
    pixel = vec4(place == clamp(place, 0.0, 1.0) ? grey : surround, 1.0);
}

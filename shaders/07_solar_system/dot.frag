// A point of light, for a body too small to cover a pixel.
uniform vec3 tint;

in vec2 place;
out vec4 pixel;

void main() {
    pixel = vec4(tint * exp(-9.0 * dot(place, place)), 0.0);
}

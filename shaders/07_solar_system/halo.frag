// The air beyond a planet's edge, on a ring that faces the eye. The edge is at radius 1.
uniform vec3 tint;
uniform vec3 to_sun;

in vec3 place;
out vec4 colour;

void main() {
    float height = max(length(place) - 1.0, 0.0);
    float lit = smoothstep(-0.2, 0.5, dot(normalize(place), to_sun));
    colour = vec4(0.8 * tint * lit * exp(-120.0 * height), 0.0);
}

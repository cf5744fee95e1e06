// Brightest in the middle, and nothing at the rim.
in vec2 from_middle;
flat in vec3 radiance;
out vec4 pixel;

void main() {
    float inside = max(1.0 - dot(from_middle, from_middle), 0.0);
    pixel = vec4(radiance * inside * inside * inside, 0.0);
}

// Dims the world that is seen in the pool: alpha is the share that the water reflects.
uniform vec3 eye;
in vec3 world_position;
out vec4 pixel;

void main() {
    float slant = 1.0 - abs(normalize(eye - world_position).y);
    pixel = vec4(0.0, 0.0, 0.0, mix(0.15, 0.9, slant * slant));
}

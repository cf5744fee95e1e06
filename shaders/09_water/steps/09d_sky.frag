// What lies in each direction, behind everything else.

in vec3 ray;
out vec4 pixel;

void main() {
    vec3 direction = normalize(ray);
    vec2 round_and_up = vec2(atan(direction.x, -direction.z), atan(direction.y, length(direction.xz)));
    vec2 square = floor(degrees(round_and_up) / 5.0);
    float chequer = 0.6 + 0.4 * mod(square.x + square.y, 2.0);
    pixel = vec4(chequer * (direction.y > 0.0 ? vec3(0.2, 0.4, 0.8) : vec3(0.0, 0.2, 0.2)), 1.0);
}

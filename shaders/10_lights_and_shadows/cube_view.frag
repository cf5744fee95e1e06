// Shows a cube of depths as a panorama, with -z in the middle: white is near the light, and black is far from it.
#include "depths.glsl"

uniform samplerCube map;
uniform vec2 near_far;

in vec2 uv;
out vec4 pixel;

void main() {
    vec2 angles = radians((uv - 0.5) * vec2(360.0, 180.0));
    vec3 direction = vec3(cos(angles.y) * sin(angles.x), sin(angles.y), -cos(angles.y) * cos(angles.x));
    float metres = metres_from_depth(texture(map, direction).r, near_far) / ahead_in_cube(direction);
    pixel = vec4(vec3(exp(-2.2 * metres)), 1.0);
}

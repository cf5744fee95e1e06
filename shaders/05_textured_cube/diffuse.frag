// Matt amber paint.
#include "colour.glsl"

uniform vec3 to_light;
in vec3 world_normal;
out vec4 pixel;

void main() {
    const vec3 surface_colour = vec3(0.9, 0.5, 0.12);
    const float ambient = 0.06;
    float diffuse = max(dot(normalize(world_normal), to_light), 0.0);
    pixel = vec4(srgb_from_linear(surface_colour * (ambient + diffuse)), 1.0);
}

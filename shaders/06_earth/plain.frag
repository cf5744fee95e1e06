#include "colour.glsl"

uniform sampler2D day_map;
uniform vec3 to_sun;
in vec3 world_position;
in vec2 mesh_uv;
out vec4 pixel;

void main() {
    vec3 normal = normalize(world_position);  // on a sphere round the origin, the normal is the position
    float diffuse = max(dot(normal, to_sun), 0.0);
    pixel = vec4(srgb_from_linear(texture(day_map, mesh_uv).rgb * (0.03 + 1.5 * diffuse)), 1.0);
}

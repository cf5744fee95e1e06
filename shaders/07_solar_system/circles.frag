#include "colour.glsl"

uniform sampler2D map;
uniform vec3 glow;  // its own light; black for what the Sun lights

in vec3 world_position;
in vec3 world_normal;
in vec2 uv;
out vec4 colour;

void main() {
    vec3 albedo = texture(map, uv).rgb;
    vec3 to_sun = -world_position;  // the Sun is at the origin
    float sunlight = 36.0 / dot(to_sun, to_sun) * max(dot(normalize(world_normal), normalize(to_sun)), 0.0);
    vec3 light = glow == vec3(0.0) ? albedo * (0.04 + sunlight) : glow + glow.r * albedo.g * vec3(1.0, 1.0, 0.4);
    colour = vec4(srgb_from_linear(light), 1.0);
}

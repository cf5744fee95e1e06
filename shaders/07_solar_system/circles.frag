// The Sun as a point light.
#include "colour.glsl"

uniform sampler2D map;
uniform vec3 glow;  // its own light; black for what the Sun lights

in vec3 world_position;
in vec3 world_normal;
in vec2 uv;
out vec4 pixel;

void main() {
    vec3 albedo = texture(map, uv).rgb;
    if (glow != vec3(0.0)) {  // the Sun, or an orbit's line, which has no normal
        pixel = vec4(srgb_from_linear(glow + glow.r * albedo.g * vec3(1.0, 1.0, 0.4)), 1.0);
        return;
    }
    vec3 to_sun = -world_position;  // the Sun is at the origin
    float sunlight = 36.0 / dot(to_sun, to_sun) * max(dot(normalize(world_normal), normalize(to_sun)), 0.0);
    pixel = vec4(srgb_from_linear(albedo * (0.04 + sunlight)), 1.0);
}

// Moon dust in sunlight, seen through whatever air there is.
#include "air_sky.glsl"

uniform sampler2D picture;
in vec3 relative, outwards;
in vec2 uv;
out vec4 pixel;

void main() {
    const float albedo = 0.7, night_side = 0.006;
    vec3 normal = normalize(outwards), ray = normalize(relative);
    float lit = max(dot(normal, planet_to_sun), 0.0), seen = max(-dot(normal, ray), 0.0);
    float dust = lit * mix(1.0, 2.0 / (lit + seen + 0.1), 0.5);
    vec3 light = albedo * texture(picture, uv).rgb / half_turn * (dust + night_side);
    pixel = vec4(sky_radiance(ray) + through_to_space(ray) * light, 1.0);
}

// Lights a quarter of a tile.
#include "steps/23a_light_here.glsl"

uniform sampler2D picture, normals;
in vec2 uv;
out vec4 pixel;

vec3 land_radiance(vec3 albedo, mat3 axes, vec3 sun) {
    vec2 lean = (255.0 * texture(normals, uv, -0.5).rg - 128.0) / 127.0;
    vec3 normal = vec3(lean.x, sqrt(max(1.0 - dot(lean, lean), 0.0)), lean.y);
    vec3 irradiance = sun * max(dot(axes * normal, planet_to_sun), 0.0) + skylight * (0.5 + 0.5 * normal.y);
    irradiance += 0.13 * (1.0 - normal.y) * sun;  // off the slopes opposite
    return albedo / half_turn * irradiance;
}

void main() {
    vec4 surface = texture(picture, uv, -0.5);
    mat3 axes = axes_here();
    vec3 sun = sun_here(), light = land_radiance(surface.rgb, axes, sun);
    pixel = through_haze(light);
}

// Cobbles, whose maps are looked up where the ray meets them.
#include "parallax.glsl"
#include "studio.glsl"
#include "surface.glsl"

uniform float relief;  // its depth, as a share of the picture's width
uniform int steps;
out vec4 pixel;

// The shifted uv jumps at the edge of each stone, so the mipmap is chosen by the plain one.
vec4 look_up(sampler2D map, vec2 uv) {
    return textureGrad(map, uv, dFdx(surface_uvs.xy), dFdy(surface_uvs.xy));
}

void main() {
    mat3 world_from_map = tangent_frame(vertex_normal(), surface_tangent);
    vec3 to_eye = unit(surface_to_eye), ray = -to_eye * world_from_map;
    vec2 shift = relief * vec2(ray.x, -ray.y) / max(-ray.z, 0.1);
    vec2 uv = parallax_uv(normal_map, surface_uvs.xy, shift, steps);

    vec3 normal = unit(world_from_map * (2.0 * look_up(normal_map, uv).xyz - 1.0));
    Paint paint = paint_from(look_up(base_colour_map, uv).rgb, metallic_roughness_here());
    pixel = vec4(tone_map(studio_light(paint, normal, to_eye, 1.0, 1.0)), 1.0);
}

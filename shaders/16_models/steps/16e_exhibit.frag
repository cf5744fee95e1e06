// Colours a model.
#include "model_maps.glsl"
#include "model_normal.glsl"
#include "studio.glsl"

out vec4 pixel;

void main() {
    vec3 normal = vertex_normal();
    Paint paint = paint_from(base_colour_here().rgb, metallic_roughness_here());
    vec3 light = studio_light(paint, normal, unit(surface_to_eye), 1.0, occlusion_here());
    pixel = vec4(tone_map(light + emitted_here()), 1.0);
}

// Colours a model.
#include "shadow.glsl"
#include "studio.glsl"
#include "surface.glsl"

out vec4 pixel;

void main() {
    Surface surface = surface_here();
    Paint paint = paint_from(surface.base_colour, vec2(surface.metallic, surface.roughness));
    float unshadowed = out_of_shadow(surface_position, vertex_normal());
    vec3 light = studio_light(paint, surface.normal, unit(surface_to_eye), unshadowed, surface.occlusion);
    pixel = vec4(tone_map(light + surface.emitted), cut_out(surface.alpha));
}

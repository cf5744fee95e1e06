// Colours a model.
#include "studio.glsl"
#include "surface.glsl"

out vec4 pixel;

void main() {
    Surface surface = surface_here();
    Paint paint = paint_from(surface.base_colour, vec2(surface.metallic, surface.roughness));
    vec3 light = studio_light(paint, surface.normal, unit(surface_to_eye), 1.0, surface.occlusion);
    pixel = vec4(tone_map(light + surface.emitted), cut_out(surface.alpha));
}

// A model in the studio, or one of the things that go into its shading.
#include "colour.glsl"
#include "studio.glsl"
#include "surface.glsl"

uniform int show;  // 0 is lit, 1 the base colour and 2 the normal
uniform mat3 view_from_world;
out vec4 pixel;

void main() {
    Surface surface = surface_here();
    Paint paint = paint_from(surface.base_colour, vec2(surface.metallic, surface.roughness));
    vec3 light = studio_light(paint, surface.normal, unit(surface_to_eye), 1.0, surface.occlusion);
    vec3 colour = tone_map(light + surface.emitted);
    if (show == 1) colour = base_colour_here().rgb;
    if (show == 2) colour = linear_from_srgb(max(0.5 + 0.5 * (view_from_world * surface.normal), 0.0));
    pixel = vec4(colour, cut_out(surface.alpha));
}

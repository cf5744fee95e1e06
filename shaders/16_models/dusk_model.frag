// A lantern or a fox, at dusk.
#include "dusk.glsl"
#include "surface.glsl"

out vec4 pixel;

void main() {
    const float glow = 4.0, fill = 0.5;
    Surface surface = surface_here();
    Paint paint = paint_from(surface.base_colour, vec2(surface.metallic, surface.roughness));
    vec3 extra = glow * surface.emitted + fill * paint.matte * facing(surface.normal, unit(surface_to_eye));
    vec3 light = seen_at_dusk(paint, extra, surface_position, surface.normal, surface_to_eye);
    pixel = vec4(light, cut_out(surface.alpha));
}

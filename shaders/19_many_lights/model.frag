// A model's solid surfaces, with no light on them but their own.
#include "g_buffer_out.glsl"
#include "surface.glsl"

void main() {
    Surface surface = surface_here();
    Material material = Material(surface.base_colour, surface.normal, surface.metallic, surface.roughness);
    record(material, surface_position, surface.emitted, surface.occlusion);
    cut_out(surface.alpha);
}

// A model's see-through surfaces, which are not in the G-buffer and so must be shaded forward.
#include "cascades.glsl"
#include "skylight.glsl"
#include "storable.glsl"
#include "surface.glsl"
#include "veil.glsl"

void main() {
    Surface surface = surface_here();
    Material material = Material(surface.base_colour, surface.normal, surface.metallic, surface.roughness);
    float unshadowed = key_light_at(surface_position, vertex_normal());
    vec3 light = surface.emitted + skylight(material, unit(surface_to_eye), surface.occlusion, unshadowed);
    add_veil(storable(light), surface.alpha, depth_of(surface_position));
}

// The light that a model sends to the eye.
#include "steps/18l_shade.glsl"
#include "surface.glsl"

out vec4 pixel;

void main() {
    Surface here = surface_here();
    Reflector surface =
        make_reflector(here.base_colour, here.metallic, here.roughness, here.normal, unit(surface_to_eye));
    vec3 light = here.emitted + shade(surface, surface_position, vertex_normal(), here.occlusion);
    pixel = vec4(exposed(light), cut_out(here.alpha));
}

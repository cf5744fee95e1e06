// The dear part of the lighting, which depends on neither the camera nor any colour.
#include "area_light.glsl"
#include "steps/10c_lamps.glsl"
#include "steps/10f_shadows.glsl"

uniform bool receives;

Reach reach_at(vec3 position, vec3 normal) {
    Reach reach = Reach(1.0, 1.0, 1.0, 1.0);
    reach.panel = rectangle_share(panel_centre - position, panel_right, panel_up, normal);
    if (!receives) return reach;
    reach.sun = lit_by_sun(position, normal);
    reach.spot = lit_by_spot(position, normal);
    reach.flame = lit_by_flame(position, normal);
    return reach;
}

// The dear part of the lighting, which depends on neither the camera nor any colour.
#include "area_light.glsl"
#include "steps/10c_lamps.glsl"

Reach reach_at(vec3 position, vec3 normal) {
    Reach reach = Reach(1.0, 1.0, 1.0, 1.0);
    reach.panel = rectangle_share(panel_centre - position, panel_right, panel_up, normal);
    return reach;
}

// Adds up the light that each lamp sends to the eye by way of one point on a surface.
#include "gleam.glsl"
#include "lamps.glsl"
#include "lights.glsl"
#include "materials.glsl"

vec3 shade(vec3 surface, vec3 position, vec3 normal, vec3 to_eye, Reach reach) {
    vec3 to_flame = normalize(flame_position - position), to_spot = normalize(spot_position - position);
    float sun = facing(normal, to_sun);
    float flame = facing(normal, to_flame) * inverse_square(flame_position - position);
    float spot = facing(normal, to_spot) * inverse_square(spot_position - position) *
                 spot_cone(to_spot, spot_axis, cos_outer, cos_inner);

    vec3 light = hemisphere_light(from_above, from_below, normal) * surface;
    light += reach.sun * sun * sun_colour * reflectance(surface, normal, to_sun, to_eye);
    light += reach.flame * flame * flame_colour * reflectance(surface, normal, to_flame, to_eye);
    light += reach.spot * spot * spot_colour * reflectance(surface, normal, to_spot, to_eye);
    vec3 to_panel = towards_gleam(panel_centre - position, panel_right, panel_up, reflect(-to_eye, normal));
    light += reach.panel * panel_colour * reflectance(surface, normal, to_panel, to_eye);
    return light;
}

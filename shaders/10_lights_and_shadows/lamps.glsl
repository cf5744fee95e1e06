// The still life's lights, as Lights::send describes them.
uniform vec3 from_above, from_below;
uniform vec3 to_sun, sun_colour;
uniform vec3 flame_position, flame_colour;  // a lamp's colour is its light at one metre
uniform vec3 spot_position, spot_colour, spot_axis;
uniform float cos_outer, cos_inner;
uniform vec3 panel_centre, panel_right, panel_up, panel_colour;

// How much of each light can be seen from a place, from 0 to 1.
struct Reach {
    float panel, spot, flame, sun;
};

vec4 packed_reach(Reach reach) {
    return vec4(reach.panel, reach.spot, reach.flame, reach.sun);
}

Reach unpacked_reach(vec4 texel) {
    return Reach(texel.r, texel.g, texel.b, texel.a);
}

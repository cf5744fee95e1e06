// The still life's lights, as Lights::send describes them.
uniform vec3 from_above, from_below;
uniform vec3 to_sun, sun_colour;
uniform vec3 flame_position, flame_colour;  // a lamp's colour is its light at one metre
uniform vec3 spot_position, spot_colour, spot_axis;
uniform float cos_outer, cos_inner;

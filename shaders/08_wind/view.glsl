// Between the sphere and the screen.
#include "projection.glsl"

uniform mat3 view_from_earth;
uniform vec2 origin_pixel;
uniform float pixels_per_radius;
uniform float middle_longitude;

// z is negative round the back of the globe.
vec3 pixel_of(vec3 point) {
    vec3 map = project(PROJECTION, point, view_from_earth, middle_longitude);
    return vec3(origin_pixel + pixels_per_radius * map.xy, map.z);
}

// The point that a pixel shows. w is how many pixels beyond the edge of the map it is.
vec4 point_under(vec2 pixel) {
    vec2 map = (pixel - origin_pixel) / pixels_per_radius;
    vec4 point = unproject(PROJECTION, map, view_from_earth, middle_longitude);
    return vec4(point.xyz, point.w * pixels_per_radius);
}

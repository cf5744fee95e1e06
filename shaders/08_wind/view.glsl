// A MapView (see map_view.hpp). PROJECTION is defined when the program is built, so that the compiler can throw away
// the other five.
#include "sphere.glsl"
#include "projection.glsl"

#ifndef PROJECTION
#define PROJECTION 0
#endif

uniform struct View {
    mat3 view_from_earth;
    vec4 placing;  // the pixel of the map's origin, pixels per Earth radius, and the middle longitude
} view;

// z is negative round the back of the globe.
vec3 pixel_of(vec3 point) {
    vec3 map = project(PROJECTION, point, view.view_from_earth, view.placing.w);
    return vec3(view.placing.xy + view.placing.z * map.xy, map.z);
}

// w is how many pixels beyond the edge of the map this one is.
vec4 point_under(vec2 pixel) {
    vec4 point = unproject(PROJECTION, (pixel - view.placing.xy) / view.placing.z, view.view_from_earth, view.placing.w);
    return vec4(point.xyz, point.w * view.placing.z);
}

// Lines of longitude and latitude, a pixel or two wide on any map.
#include "surface.glsl"

uniform float graticule_radians;  // from one line to the next

// How far over the ground one pixel reaches, in a direction that is level with the ground.
float radians_per_pixel(vec3 point, vec3 direction) {
    return max(length(vec2(dot(dFdx(point), direction), dot(dFdy(point), direction))), 1e-9);
}

// 1 on a line, and 0 a pixel away from it.
float graticule(vec3 point) {
    vec3 east = along_ground(point, vec2(1.0, 0.0));
    vec2 per_pixel = vec2(radians_per_pixel(point, east), radians_per_pixel(point, cross(point, east)));
    vec2 pixels_apart = graticule_radians * vec2(length(point.xz), 1.0) / per_pixel;
    vec2 pixels_away = abs(fract(lon_lat_of(point) / graticule_radians + 0.5) - 0.5) * pixels_apart;
    vec2 ink = max(1.0 - pixels_away, 0.0) * smoothstep(3.0, 16.0, pixels_apart);
    return max(ink.x, ink.y);
}

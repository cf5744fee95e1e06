// Finding one's way about the sphere. This file is compiled as C++ too, so its numbers end in f.
#include "sphere.glsl"

vec3 point_at(vec2 lon_lat) {
    return vec3(cos(lon_lat.y) * sin(lon_lat.x), sin(lon_lat.y), cos(lon_lat.y) * cos(lon_lat.x));
}

// The same angle, between minus and plus half a turn.
float wrapped(float angle) {
    return angle - 2.0f * half_turn * floor(angle / (2.0f * half_turn) + 0.5f);
}

// Turns an eastward and a northward speed into a velocity in space, level with the ground at `point`.
vec3 along_ground(vec3 point, vec2 east_north) {
    vec3 east = vec3(point.z, 0.0f, -point.x) / max(length(vec2(point.x, point.z)), 1e-20f);
    return east_north.x * east + east_north.y * cross(point, east);
}

// Places on a sphere of radius 1: north is +y, longitude 0 is +z, and 90 degrees east is +x. Angles are in radians.
// This file is compiled as C++ too, so its numbers end in f.

const float half_turn = 3.14159265f;
const float quarter_turn = 1.57079633f;

vec2 lon_lat_of(vec3 point) {
    float from_axis = length(vec2(point.x, point.z));
    return vec2(from_axis > 0.0f ? atan(point.x, point.z) : 0.0f, atan(point.y, from_axis));
}

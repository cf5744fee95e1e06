// Places on a sphere of radius 1, with x through 0°N 0°E, y through 0°N 90°E and z through the North Pole.
// This file and projection.glsl are compiled as C++ too (see map_view.cpp), so their numbers end in f.

const float half_turn = 3.14159265f;
const float quarter_turn = 1.57079633f;

// What atan(y, x) gives. GLSL promises no accuracy for that, and some drivers are a hundred metres out on the ground.
// The polynomial is number 4.4.49 in Abramowitz and Stegun's handbook, and is as exact as a float.
float angle_of(float y, float x) {
    float ratio = min(abs(x), abs(y)) / max(max(abs(x), abs(y)), 1e-30f);
    float r2 = ratio * ratio;
    float r4 = r2 * r2;
    float low = (1.0f - 0.3333314528f * r2) + r4 * (0.1999355085f - 0.1420889944f * r2);
    float high = (0.1065626393f - 0.07528964f * r2) + r4 * (0.0429096138f - 0.0161657367f * r2 + 0.0028662257f * r4);
    float angle = ratio * (low + r4 * r4 * high);
    angle = abs(y) > abs(x) ? quarter_turn - angle : angle;
    angle = x < 0.0f ? half_turn - angle : angle;
    return y < 0.0f ? -angle : angle;
}

// Longitudes and latitudes are in radians.
vec2 lon_lat_of(vec3 point) {
    return vec2(angle_of(point.y, point.x), angle_of(point.z, length(vec2(point))));
}

vec3 point_at(vec2 lon_lat) {
    return vec3(cos(lon_lat.y) * vec2(cos(lon_lat.x), sin(lon_lat.x)), sin(lon_lat.y));
}

// Brings an angle into the turn from 0 to 2 pi.
float within_turn(float angle) {
    return 2.0f * half_turn * fract(angle * (0.5f / half_turn));
}

// Turns an eastward and a northward speed into a velocity in space, level with the ground at `point`.
vec3 along_ground(vec3 point, vec2 east_north) {
    vec3 east = vec3(-point.y, point.x, 0.0f) / max(length(vec2(point)), 1e-20f);
    vec3 north = cross(point, east);
    return east_north.x * east + east_north.y * north;
}

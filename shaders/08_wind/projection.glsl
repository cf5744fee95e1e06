// Eight ways to flatten the sphere, and back again. Map coordinates are in Earth radii, with x right and y up.
// The formulas are those of Snyder's "Map Projections: A Working Manual", and Winkel's own.
// This file is compiled as C++ too, so its numbers end in f.
#include "surface.glsl"

#include "atlantis.glsl"
#include "butterfly.glsl"

const int orthographic = 0;
const int azimuthal_equidistant = 1;
const int stereographic = 2;
const int equirectangular = 3;
const int conic_equidistant = 4;
const int winkel_tripel = 5;
const int atlantis = 6;
const int waterman = 7;

// `seen` is the point with the sphere turned so that the middle of the map is at z = 1, with y up.
vec2 project_azimuthal(int kind, vec3 seen) {
    vec2 across = vec2(seen);
    if (kind == orthographic) return across;
    if (kind == stereographic) return across * 2.0f / max(1.0f + seen.z, 1e-6f);
    float reach = max(length(across), 1e-20f);
    return across * atan(reach, seen.z) / reach;
}

// The point that is seen at a place on the map. w is how far that place is beyond the map's edge.
vec4 unproject_azimuthal(int kind, vec2 map) {
    float reach = max(length(map), 1e-20f);
    float edge = kind == orthographic ? 1.0f : kind == stereographic ? 12.0f : half_turn;
    float r = min(reach, edge);
    vec2 sine_cosine = vec2(sin(r), cos(r));  // of the angle between the point and the middle of the map
    if (kind == orthographic) sine_cosine = vec2(r, sqrt(1.0f - r * r));
    if (kind == stereographic) sine_cosine = vec2(4.0f * r, 4.0f - r * r) / (4.0f + r * r);
    return vec4(map / reach * sine_cosine.x, sine_cosine.y, reach - edge);
}

// The cone cuts the sphere at 20°N and 60°N. Unrolled, it makes this share of a full turn about its apex.
const float cone_share = 0.62981328f;
const float cone_apex_y = 1.84108365f;

// The longitude is counted from the middle of the map.
vec2 project_upright(int kind, vec2 lon_lat) {
    if (kind == equirectangular) return lon_lat;
    if (kind == conic_equidistant) {
        float turn = cone_share * lon_lat.x;
        return vec2(0.0f, cone_apex_y) + (cone_apex_y - lon_lat.y) * vec2(sin(turn), -cos(turn));
    }
    vec3 halved = point_at(vec2(0.5f * lon_lat.x, lon_lat.y));
    vec2 oval = vec2(2.0f, 1.0f) * project_azimuthal(azimuthal_equidistant, halved);
    return 0.5f * (oval + vec2(lon_lat.x / quarter_turn, lon_lat.y));
}

vec2 unproject_winkel(vec2 map) {
    const vec2 limit = vec2(3.8f, 1.7f);  // a little beyond the map
    const float nudge = 0.002f;
    vec2 guess = map / vec2(0.82f - 0.17f * min(map.y * map.y, 2.5f), 1.0f + 0.04f * map.x * map.x);
    for (int pass = 0; pass < 3; ++pass) {
        guess = clamp(guess, -limit, limit);
        vec2 fell = project_upright(winkel_tripel, guess);
        vec2 per_lon = (project_upright(winkel_tripel, guess + vec2(nudge, 0.0f)) - fell) / nudge;
        vec2 per_lat = (project_upright(winkel_tripel, guess + vec2(0.0f, nudge)) - fell) / nudge;
        guess += inverse(mat2(per_lon, per_lat)) * (map - fell);
    }
    return guess;
}

// Beyond the edge of the map, this gives a longitude or a latitude that is out of range.
vec2 unproject_upright(int kind, vec2 map) {
    if (kind == equirectangular) return map;
    if (kind == winkel_tripel) return unproject_winkel(map);
    vec2 from_apex = vec2(map.x, cone_apex_y - map.y);
    float reach = length(from_apex);
    return vec2(reach > 0.0f ? atan(from_apex.x, from_apex.y) / cone_share : 0.0f, cone_apex_y - reach);
}

// Where a point falls on the map. z is 1, except on the globe, where it is 0 at the rim and negative round the back.
vec3 project(int kind, vec3 point, mat3 view_from_earth, float middle_longitude) {
    vec3 seen = view_from_earth * point;
    if (kind < equirectangular) return vec3(project_azimuthal(kind, seen), kind == orthographic ? seen.z : 1.0f);
    if (kind == atlantis) return vec3(project_atlantis(seen), 1.0f);
    if (kind == waterman) return vec3(project_butterfly(seen), 1.0f);
    vec2 lon_lat = lon_lat_of(point);
    return vec3(project_upright(kind, vec2(wrapped(lon_lat.x - middle_longitude), lon_lat.y)), 1.0f);
}

// The point shown at a place on the map, or the nearest one on the map's edge. w is roughly how far beyond that edge
// the place is, and is negative on the map.
vec4 unproject(int kind, vec2 map, mat3 view_from_earth, float middle_longitude) {
    if (kind < equirectangular || kind >= atlantis) {
        vec4 seen = kind == atlantis   ? unproject_atlantis(map)
                    : kind == waterman ? unproject_butterfly(map)
                                       : unproject_azimuthal(kind, map);
        return vec4(transpose(view_from_earth) * vec3(seen), seen.w);
    }
    vec2 edge = vec2(half_turn, quarter_turn);
    vec2 lon_lat = unproject_upright(kind, map);
    vec2 beyond = abs(lon_lat) - edge;
    return vec4(point_at(clamp(lon_lat, -edge, edge) + vec2(middle_longitude, 0.0f)), max(beyond.x, beyond.y));
}

// Waterman's butterfly: the sphere is cast on to an octahedron with its corners cut off, which is then unfolded.
// Not required reading. This file is compiled as C++ too, so its numbers end in f.

// The solid is where |x| + |y| + |z| is at most 4, and each is at most 3. Its faces are mirror images of one
// another, so we lay out one, with the pole at the origin, and reflect it to make the rest.
const vec2 corner_x = vec2(1.73205081f, -1.0f);
const vec2 corner_z = vec2(0.0f, -2.0f);
const vec2 pole_on_map = vec2(0.0f, 1.0f);
const float flap_height = 0.57735027f;  // of a quarter of a square, as a share of the corner that it replaces

// The middle of the map is half way from the equator to the pole.
const mat3 solid_from_seen = mat3(1.0f, 0.0f, 0.0f, 0.0f, 0.70710678f, -0.70710678f, 0.0f, 0.70710678f, 0.70710678f);

// The mirror image of a place in the line through a and b.
vec2 mirrored(vec2 place, vec2 a, vec2 b) {
    return a - reflect(place - a, normalize(b - a));
}

bool is_left_of(vec2 place, vec2 a, vec2 b) {
    return (b.x - a.x) * (place.y - a.y) > (b.y - a.y) * (place.x - a.x);
}

float largest(vec3 values) {
    return max(values.x, max(values.y, values.z));
}

// How a point of a square moves as its flap is folded out, for each unit that it lies inside the octahedron.
vec3 unfolding(vec3 point) {
    return mix(vec3(0.5f - 0.5f * flap_height), vec3(flap_height), step(largest(point), point));
}

vec2 project_butterfly(vec3 seen) {
    vec3 point = solid_from_seen * seen, size = abs(point);
    vec3 solid = size / max(dot(size, vec3(0.25f)), largest(size) / 3.0f);
    vec3 shares = 0.25f * (solid + (4.0f - dot(solid, vec3(1.0f))) * unfolding(solid));
    vec2 place = shares.x * corner_x + shares.z * corner_z;
    if (point.y < 0.0f) place = mirrored(place, corner_z, corner_x);
    if (point.z < 0.0f) place = mirrored(place, vec2(0.0f), corner_x);
    return pole_on_map + vec2(point.x < 0.0f ? -place.x : place.x, place.y);
}

// How far a point of the solid is from the nearest edge that has been cut open.
float from_cut(vec3 solid, bool on_flap, bool south, bool back) {
    if (on_flap) return min(solid.x, min(solid.y, solid.z));
    return south ? min(solid.x, solid.z) : back ? solid.x : 1.0f;
}

vec4 unproject_butterfly(vec2 map) {
    vec2 place = vec2(abs(map.x), map.y) - pole_on_map;
    bool back = is_left_of(place, vec2(0.0f), corner_x);
    if (back) place = mirrored(place, vec2(0.0f), corner_x);
    bool south = is_left_of(place, corner_x, corner_z);
    if (south) place = mirrored(place, corner_z, corner_x);

    vec2 x_and_z = 4.0f * (inverse(mat2(corner_x, corner_z)) * place);
    vec3 face = vec3(x_and_z.x, 4.0f - x_and_z.x - x_and_z.y, x_and_z.y);
    float inside = max(largest(face) - 3.0f, 0.0f) / flap_height;
    vec3 solid = face - inside * unfolding(face);
    vec3 signs = vec3(map.x < 0.0f ? -1.0f : 1.0f, south ? -1.0f : 1.0f, back ? -1.0f : 1.0f);
    vec3 point = normalize(max(solid, 0.0f)) * signs;
    return vec4(transpose(solid_from_seen) * point, -0.43f * from_cut(solid, inside > 0.0f, south, back));
}

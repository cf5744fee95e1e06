// A particle is stored in two floats, not three: its place on a stereographic map about the North Pole. That map has
// no seam, and near the South Pole, where it grows without limit, a float's exponent keeps up with it.
// The tests compile this file as C++, so its numbers end in f.

vec2 packed_point(vec3 point) {
    vec2 across = vec2(point);
    // The two are equal, but 1 + z would lose its last digits in the far south.
    return across * (point.z > 0.0f ? 1.0f / (1.0f + point.z) : (1.0f - point.z) / max(dot(across, across), 1e-30f));
}

vec3 unpacked_point(vec2 stored) {
    float squared = dot(stored, stored);
    return vec3(2.0f * stored, 1.0f - squared) / (1.0f + squared);
}

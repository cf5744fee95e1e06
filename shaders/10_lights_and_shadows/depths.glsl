// A perspective camera stores depths from 0 at its near plane to 1 at its far plane, but not in even steps.

float depth_from_metres(float ahead, vec2 near_far) {
    return near_far.y * (ahead - near_far.x) / (ahead * (near_far.y - near_far.x));
}

float metres_from_depth(float depth, vec2 near_far) {
    return near_far.x * near_far.y / mix(near_far.y, near_far.x, depth);
}

// The face of a cube map that a direction meets is the one across its longest part.
float ahead_in_cube(vec3 direction) {
    return max(abs(direction.x), max(abs(direction.y), abs(direction.z)));
}

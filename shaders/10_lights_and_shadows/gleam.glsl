// The point of a glowing rectangle that makes its highlight.

// How many times `half_side` an offset goes along it, held to the rectangle's edges at -1 and 1.
float held_along(vec3 offset, vec3 half_side) {
    return clamp(dot(offset, half_side) / dot(half_side, half_side), -1.0, 1.0);
}

// The way to the part of the rectangle that lies nearest to where the mirrored line of sight meets its plane.
vec3 towards_gleam(vec3 centre, vec3 right, vec3 up, vec3 mirrored) {
    const float least_approach = 0.001;
    vec3 back = normalize(cross(up, right));
    vec3 hit = mirrored * dot(centre, back) / max(dot(mirrored, back), least_approach);
    vec3 nearest = centre + held_along(hit - centre, right) * right + held_along(hit - centre, up) * up;
    return nearest / max(length(nearest), 1e-9);  // on the rectangle itself it has no length
}

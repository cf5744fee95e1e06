// The diffuse light from a glowing rectangle. Step 10c builds this.

// The angle that an edge spans, times how squarely the wedge from here to that edge faces along the normal.
float edge_share(vec3 from, vec3 to, vec3 normal) {
    vec3 across = cross(to, from);
    float size = max(length(across), 1e-9);
    return atan(size, dot(from, to)) * dot(across, normal) / size;
}

// Where an edge that has one end below the surface's horizon passes through it.
vec3 on_horizon(vec3 below, vec3 above, vec3 normal) {
    float depth = -dot(below, normal), height = dot(above, normal);
    return mix(below, above, depth / (depth + height));
}

// The share of the surface's sky that the rectangle fills, from 0 to 1. `centre` is measured from the surface, and
// `right` and `up` from there to the edges. It shines to the side from which `right` points right.
float rectangle_share(vec3 centre, vec3 right, vec3 up, vec3 normal) {
    const float two_pi = 6.2831853;
    vec3 corners[4] = vec3[](centre - right - up, centre + right - up, centre + right + up, centre - right + up);
    vec3 sets = centre, rises = centre;  // where the outline goes below the horizon, and where it comes back
    float sum = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec3 from = corners[i], to = corners[(i + 1) % 4];
        bool from_below = dot(from, normal) < 0.0, to_below = dot(to, normal) < 0.0;
        if (from_below && to_below) continue;
        if (from_below) from = rises = on_horizon(from, to, normal);
        if (to_below) to = sets = on_horizon(to, from, normal);
        sum += edge_share(from, to, normal);
    }
    sum += edge_share(sets, rises, normal);
    return max(sum, 0.0) / two_pi;  // from behind, the sum is negative
}

// A glowing rectangle. It shines from the side where `right` points right and `up` points up.
struct Panel {
    vec3 centre;
    vec3 right, up;  // from the centre to the edges
    vec3 colour;     // how it looks itself
};

// The angle that an edge spans, times how squarely the wedge from here to that edge faces along the normal.
float edge_share(vec3 from, vec3 to, vec3 normal) {
    vec3 across = cross(to, from);
    float size = max(length(across), 1e-9);
    return atan(size, dot(from, to)) * dot(across, normal) / size;
}

// The share of the surface's sky that the panel fills, with slanting light counted for less: from 0 to 1.
float panel_share(Panel panel, vec3 position, vec3 normal) {
    vec3 centre = panel.centre - position;
    vec3 corners[4] = vec3[](centre - panel.right - panel.up, centre + panel.right - panel.up,
                             centre + panel.right + panel.up, centre - panel.right + panel.up);
    float sum = 0.0;
    vec3 sets = centre, rises = centre;  // where the outline goes below the surface's horizon, and comes back
    for (int i = 0; i < 4; ++i) {
        vec3 from = corners[i], to = corners[(i + 1) % 4];
        float from_height = dot(from, normal), to_height = dot(to, normal);
        if (from_height < 0.0 && to_height < 0.0) continue;
        vec3 crossing = mix(from, to, from_height / (from_height - to_height));
        if (from_height < 0.0) from = rises = crossing;
        if (to_height < 0.0) to = sets = crossing;
        sum += edge_share(from, to, normal);
    }
    sum += edge_share(sets, rises, normal);
    return max(sum, 0.0) / 6.2831853;  // from behind, the sum is negative
}

// For highlights: the way to the part of the panel that is nearest to the mirrored line of sight.
vec3 towards_reflection(Panel panel, vec3 position, vec3 mirrored) {
    vec3 centre = panel.centre - position, back = normalize(cross(panel.up, panel.right));
    vec3 miss = mirrored * dot(centre, back) / max(dot(mirrored, back), 0.001) - centre;
    float x = dot(miss, panel.right) / dot(panel.right, panel.right), y = dot(miss, panel.up) / dot(panel.up, panel.up);
    vec3 way = centre + clamp(x, -1.0, 1.0) * panel.right + clamp(y, -1.0, 1.0) * panel.up;
    return way / max(length(way), 1e-9);  // on the panel itself it has no length
}

// What the rings are made of.
uniform sampler2D rings;
uniform vec2 rings_span;  // the inner and outer radii of that picture

// How much ice stands in the way of a ray that crosses squarely: each unit lets through 1/e of the light.
float ring_thickness(float radius) {
    float across = (radius - rings_span.x) / (rings_span.y - rings_span.x);
    float inside = smoothstep(0.0, 0.01, across) * (1.0 - smoothstep(0.99, 1.0, across));
    return 9.0 * inside * texture(rings, vec2(across, 0.5)).g;
}

// A slanting ray has further to go through them.
float through_rings(float thickness, vec3 direction) {
    return exp(-thickness / max(abs(direction.y), 0.01));
}

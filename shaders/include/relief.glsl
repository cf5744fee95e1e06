// Normal mapping on a globe. Step 06f builds this.

// `leaning` is the surface map's red and green. A `steepness` of 0 gives `up` back.
vec3 relief_normal(vec3 up, vec2 leaning, float steepness) {
    const float level = 128.0 / 255.0;
    vec3 east = normalize(vec3(up.z + 1e-9, 0.0, -up.x));
    vec3 north = cross(up, east);
    vec2 lean = steepness * 2.0 * (leaning - level);
    return normalize(lean.x * east + lean.y * north + up);
}

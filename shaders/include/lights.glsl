// How much of each kind of light falls on a surface. Step 10b builds this.

// Lambert's law: slanting light is spread over more of the surface.
float facing(vec3 normal, vec3 to_light) {
    return max(dot(normal, to_light), 0.0);
}

vec3 hemisphere_light(vec3 from_above, vec3 from_below, vec3 normal) {
    return mix(from_below, from_above, 0.5 + 0.5 * normal.y);
}

// A lamp's brightness as a share of what it is at one metre. `offset` runs between it and the surface.
float inverse_square(vec3 offset) {
    return 1.0 / dot(offset, offset);
}

// 1 inside the inner cone, and 0 outside the outer one.
float spot_cone(vec3 to_light, vec3 axis, float cos_outer, float cos_inner) {
    return smoothstep(cos_outer, cos_inner, dot(-to_light, axis));
}

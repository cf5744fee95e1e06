// Reading the cube of depths round a point light. Step 10e builds this.

// The face that a direction meets is the one across its longest part.
float ahead_in_cube(vec3 direction) {
    return max(abs(direction.x), max(abs(direction.y), abs(direction.z)));
}

// What a perspective camera stores: 0 at its near plane and 1 at its far plane, but not in even steps.
float depth_from_metres(float ahead, vec2 near_far) {
    return near_far.y * (ahead - near_far.x) / (ahead * (near_far.y - near_far.x));
}

// From 0 in shadow to 1 in the light.
float lit_in_cube(samplerCubeShadow map, vec2 near_far, vec3 from_light) {
    float depth = depth_from_metres(ahead_in_cube(from_light), near_far);
    return texture(map, vec4(from_light, min(depth, 1.0)));
}

// Reading a shadow map, which answers from 0 in shadow to 1 in the light. Step 10d builds this.

// A position's texture coordinates in a light's picture, and its depth there.
vec3 place_in_map(mat4 clip_from_world, vec3 position) {
    const float least_w = 1e-6;  // whatever is behind a lamp lands far outside its picture
    vec4 clip = clip_from_world * vec4(position, 1.0);
    return 0.5 + 0.5 * clip.xyz / max(clip.w, least_w);
}

bool is_in_map(vec3 place) {
    return place == clamp(place, 0.0, 1.0);
}

float lit_in_map(sampler2DShadow map, vec3 place) {
    float lit = textureLod(map, place, 0.0);
    return is_in_map(place) ? lit : 1.0;
}

// A position a little off the surface, so that the surface does not shadow itself.
vec3 biased(vec3 position, vec3 normal, vec3 to_light, float metres) {
    return position + metres * (normal + to_light);
}

// Adds one see-through fragment to the sums that Veils keeps.
layout(location = 0) out vec4 light_sum;
layout(location = 1) out vec4 weight_sum;

// Nearer layers count for more, within what a half float can add up.
float nearness(float depth) {
    const float even_metres = 8.0;
    float ratio = even_metres / max(depth, 1e-3);
    return clamp(ratio * ratio * ratio, 0.004, 30.0);
}

void add_veil(vec3 radiance, float alpha, float depth) {
    float weight = alpha * nearness(depth);
    light_sum = vec4(weight * radiance, alpha);
    weight_sum = vec4(weight, 0.0, 0.0, 0.0);
}

// The colour scales, in linear light. This file is compiled as C++ too, so its numbers end in f.

// Runs through five colours as `share` goes from 0 to 1.
vec3 ramp(float share, vec3 a, vec3 b, vec3 c, vec3 d, vec3 e) {
    vec4 reached = clamp(4.0f * share - vec4(0.0f, 1.0f, 2.0f, 3.0f), 0.0f, 1.0f);
    return a + reached.x * (b - a) + reached.y * (c - b) + reached.z * (d - c) + reached.w * (e - d);
}

// From navy through green to red and violet, all dark enough for a trail to show on.
vec3 speed_colour(float share) {
    vec3 lower = ramp(2.0f * share, vec3(0.002f, 0.004f, 0.03f), vec3(0.004f, 0.017f, 0.12f),
                      vec3(0.003f, 0.068f, 0.17f), vec3(0.004f, 0.16f, 0.11f), vec3(0.09f, 0.22f, 0.02f));
    return ramp(2.0f * share - 1.0f, lower, vec3(0.39f, 0.18f, 0.012f), vec3(0.48f, 0.054f, 0.025f),
                vec3(0.39f, 0.018f, 0.14f), vec3(0.32f, 0.045f, 0.53f));
}

// From blue through lime to pink, all pale.
vec3 trail_colour(float share) {
    return ramp(share, vec3(0.13f, 0.23f, 0.82f), vec3(0.26f, 0.79f, 0.96f), vec3(0.79f, 1.0f, 0.51f),
                vec3(1.0f, 0.64f, 0.35f), vec3(1.0f, 0.79f, 0.96f));
}

// Where a ray that enters a flat surface would meet the relief that is sunk into it.

// `shift` is how far the ray goes in u and v on its way from the top, at height 1, to the bottom, at 0.
vec2 parallax_uv(sampler2D heights_in_alpha, vec2 uv, vec2 shift, int steps) {
    vec2 across = dFdx(uv), up = dFdy(uv);
    float depth = 0.0, gap = 0.0, stride = 1.0 / float(steps);
    for (int i = 0; i <= steps; ++i) {
        float next = float(i) * stride;
        float next_gap = (1.0 - next) - textureGrad(heights_in_alpha, uv + next * shift, across, up).a;
        if (next_gap <= 0.0) return uv + shift * mix(depth, next, gap / max(gap - next_gap, 1e-6));
        depth = next;
        gap = next_gap;
    }
    return uv + shift;
}

// Depth that is as fine at Neptune as at arm's length: each doubling of the distance gets an equal share of it.
const float nearest_au = 1e-7, furthest_au = 1e3;

float logarithmic_depth() {
    float ahead_au = 1.0 / gl_FragCoord.w;
    return log2(ahead_au / nearest_au) / log2(furthest_au / nearest_au);
}

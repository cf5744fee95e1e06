// Averages three by three answers, leaving out those that belong to something nearer or further.
uniform sampler2D rough;
out vec4 pixel;

void main() {
    const float most_stops = 0.15;  // a depth that differs by a ninth
    ivec2 here = ivec2(gl_FragCoord.xy), last = textureSize(rough, 0) - 1;
    float log_depth = texelFetch(rough, here, 0).y;
    vec2 sum = vec2(0.0);
    for (int i = 0; i < 9; ++i) {
        vec2 other = texelFetch(rough, clamp(here + ivec2(i % 3, i / 3) - 1, ivec2(0), last), 0).xy;
        sum += max(1.0 - abs(other.y - log_depth) / most_stops, 0.0) * vec2(other.x, 1.0);
    }
    float share = sum.x / sum.y;
    pixel = vec4(share * share, 0.0, 0.0, 1.0);
}

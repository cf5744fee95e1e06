// Fills the table of transmittance: across, from the horizon to overhead; up, from the ground. Step 21d builds this.
#include "air_depth.glsl"
#include "air_rows.glsl"

in vec2 share;
out vec4 texel;

void main() {
    const int steps = 40;
    vec3 from = vec3(0.0, radius_of_row(share.y), 0.0);
    float cosine = mix(horizon_cosine(from.y), 1.0, share.x * share.x);
    vec3 ray = vec3(sqrt(max(1.0 - cosine * cosine, 0.0)), cosine, 0.0);
    texel = vec4(table_gain * exp(-optical_depth(from, ray, air_span(from, ray, false), steps)), 1.0);
}

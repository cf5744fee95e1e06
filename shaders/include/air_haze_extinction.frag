// Fills a slice of the haze's extinctions: the mean for a kilometre, so far along the ray. Step 21i builds this.
#include "air_depth.glsl"
#include "air_slices.glsl"

uniform float slice;
uniform int steps;
in vec2 share;
out vec4 texel;

void main() {
    vec3 from = eye_km * eye_up, ray = ray_of_share(share);
    vec3 span = span_to_slice(air_span(from, ray, share.y < 0.5), slice);
    texel = vec4(table_gain * optical_depth(from, ray, span, steps) / (span.z - span.x), 1.0);
}

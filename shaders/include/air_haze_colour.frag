// Fills a slice of the haze's colours: the glow of the air, over the share that it hides. Step 21i builds this.
#include "air_slices.glsl"
#include "air_source.glsl"

uniform float slice;
uniform int steps;
in vec2 share;
out vec4 texel;

void main() {
    vec3 from = eye_km * eye_up, ray = ray_of_share(share);
    vec3 span = span_to_slice(air_span(from, ray, share.y < 0.5), slice);
    AirPath path = march_air(from, ray, span, planet_to_sun, steps);
    texel = vec4(table_gain * path.glow / max(1.0 - path.through, 1e-5), 1.0);
}

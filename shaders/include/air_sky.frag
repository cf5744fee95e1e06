// Fills the table of the sky, as the eye sees it. Step 21f builds this.
#include "air_directions.glsl"
#include "air_source.glsl"

uniform int steps;
in vec2 share;
out vec4 texel;

void main() {
    bool grounded = share.y < 0.5;
    vec3 from = eye_km * eye_up, ray = ray_of_share(share), span = air_span(from, ray, grounded);
    AirPath path = march_air(from, ray, span, planet_to_sun, steps);
    if (grounded) path.glow += path.through * sunlit_ground(from + span.z * ray, planet_to_sun);
    texel = vec4(table_gain * path.glow, 1.0);
}

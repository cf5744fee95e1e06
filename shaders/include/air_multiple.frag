// Fills the table of multiple scattering: the mean radiance of all the scattered light at a place.
// Step 21e builds this.
#include "air_around.glsl"
#include "air_march.glsl"

in vec2 share;
out vec4 texel;

vec3 air_source(AirSample air, vec3 place, vec3 ray, vec3 sun) {
    return (air.gas + air.dust) / whole_sphere * transmittance(place, sun);
}

void main() {
    const int rays = 64, steps = 12;
    vec3 from = vec3(0.0, radius_of_row(share.y), 0.0), sun = sun_of_column(share.x);
    vec3 once = vec3(0.0), again = vec3(0.0);
    for (int i = 0; i < rays; ++i) {
        vec3 ray = spiral_direction(i, 2.0 * (float(i) + 0.5) / float(rays) - 1.0);
        bool grounded = meets_ground(from, ray);
        vec3 span = air_span(from, ray, grounded);
        AirPath path = march_air(from, ray, span, sun, steps);
        if (grounded) path.glow += path.through * sunlit_ground(from + span.z * ray, sun);
        once += path.glow / float(rays);
        again += path.scattered / float(rays);
    }
    texel = vec4(table_gain * once / (1.0 - again), 1.0);
}

// Fills the table of skylight: the irradiance of a level surface, from the sky alone. Step 21h builds this.
#include "air_source.glsl"

in vec2 share;
out vec4 texel;

void main() {
    const int rays = 48, steps = 10;
    vec3 from = vec3(0.0, radius_of_row(share.y), 0.0), sun = sun_of_column(share.x), sum = vec3(0.0);
    for (int i = 0; i < rays; ++i) {
        vec3 ray = spiral_direction(i, (float(i) + 0.5) / float(rays));
        sum += ray.y * march_air(from, ray, air_span(from, ray, false), sun, steps).glow;
    }
    texel = vec4(table_gain * sum * 0.5 * whole_sphere / float(rays), 1.0);
}

// The panorama, behind everything.
#include "exposed.glsl"
#include "panorama.glsl"
#include "facet_sampling.glsl"

uniform float blur;  // the radius, in radians, of the disc that the lens makes of a point

in vec3 direction;
out vec4 pixel;

vec3 out_of_focus(vec3 ahead) {
    mat3 axes = axes_round(ahead);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < TAPS; ++i) sum += panorama_radiance(axes * direction_in_cap(spread_point(i, TAPS), cos(blur)));
    return sum / float(TAPS);
}

void main() {
    pixel = vec4(exposed(TAPS > 1 ? out_of_focus(normalize(direction)) : panorama_radiance(direction)), 1.0);
}

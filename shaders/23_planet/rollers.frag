// The same water as the ground's shader paints. The shallows are left to that.
#include "water.glsl"

uniform float wind_speed;
in vec3 at_rest;
in float depth;
out vec4 pixel;

void main() {
    const vec3 sand = vec3(0.35, 0.29, 0.18);
    if (depth < shallowest_metres) discard;
    pixel = through_haze(water_radiance(at_rest, axes_here(), sunlight, sand, depth, wind_speed));
}

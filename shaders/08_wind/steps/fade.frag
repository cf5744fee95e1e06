// Shows each pixel's last visitor, the more dimly the longer ago it came.
#include "colour.glsl"

uniform sampler2D colours;
uniform sampler2D stamps;
uniform float now;    // as a stamp
uniform float lasts;  // how long a trail takes to vanish, in the same units
out vec4 colour;

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    // Rounding can put a new stamp a hair ahead of `now`, and without the 1e-6 that would make it the oldest of all.
    float age = fract(now - texelFetch(stamps, here, 0).r + 1e-6);
    float freshness = max(1.0 - age / lasts, 0.0);
    vec3 light = linear_from_srgb(texelFetch(colours, here, 0).rgb);
    colour = vec4(srgb_from_linear(light * freshness * freshness), 1.0);
}

// Shows each pixel's last visitor, the more dimly the longer ago it came.
#include "colour.glsl"

uniform sampler2D colours;
uniform sampler2D stamps;
uniform float now;    // as a stamp
uniform float lasts;  // how long a trail takes to vanish, in the same units
out vec4 pixel;

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    float age = fract(now - texelFetch(stamps, here, 0).r + 1e-6);
    float freshness = max(1.0 - age / lasts, 0.0);
    vec3 light = linear_from_srgb(texelFetch(colours, here, 0).rgb);
    pixel = vec4(srgb_from_linear(light * freshness * freshness), 1.0);
}

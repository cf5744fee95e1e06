// An orbit's line: soft at its edges, and brightest where the body has just been.
#include "depth.glsl"

uniform vec3 tint;
uniform float clearance;  // the line fades out within this many radii of its body

in float side, laps_behind, radii_away;
out vec4 pixel;

void main() {
    float soft_edge = 1.0 - smoothstep(0.0, 1.0, abs(side));
    float wake = 0.045 + 0.85 * exp(-6.0 * laps_behind);
    pixel = vec4(tint * soft_edge * wake * smoothstep(clearance, 1.6 * clearance, radii_away), 0.0);
    gl_FragDepth = logarithmic_depth();
}

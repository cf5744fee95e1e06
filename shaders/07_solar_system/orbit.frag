#include "depth.glsl"

uniform vec3 tint;
uniform float clearance;  // the line fades out within this many radii of its body

in vec3 ribbon;  // across it from -1 to 1; laps behind the body; radii from the body
out vec4 colour;

void main() {
    float soft_edge = 1.0 - smoothstep(0.0, 1.0, abs(ribbon.x));
    float wake = 0.045 + 0.85 * exp(-6.0 * ribbon.y);  // brightest where the body has just been
    colour = vec4(tint * soft_edge * wake * smoothstep(clearance, 1.6 * clearance, ribbon.z), 0.0);
    gl_FragDepth = logarithmic_depth();
}

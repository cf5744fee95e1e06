// A coil seen from the side is a sine wave. It has the same number of turns however far it is stretched.
#include "colour.glsl"

uniform float pixel_metres;

in vec3 local;
flat in vec3 local_extent;
out vec4 pixel;

void main() {
    const float turns = 7.0, wire_radius = 0.005;
    float along = local.x / local_extent.x;
    float radius = 0.032 * (1.0 - smoothstep(0.7, 0.95, abs(along)));
    float phase = 3.14159265 * turns * along;
    float slope = radius * cos(phase) * 3.14159265 * turns / local_extent.x;
    float from_wire = abs(local.y - radius * sin(phase)) * inversesqrt(1.0 + slope * slope);

    vec3 brass = vec3(0.8, 0.56, 0.2) * (0.6 + 0.4 * cos(phase));  // the far side of each turn is darker
    pixel = vec4(srgb_from_linear(brass), clamp(0.5 + (wire_radius - from_wire) / pixel_metres, 0.0, 1.0));
}

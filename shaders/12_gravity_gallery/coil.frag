// A coil seen from the side is a sine wave. It has the same number of turns however far it is stretched.
#include "sprite.glsl"

uniform vec2 extent;

void main() {
    const float pi = 3.14159265, turns = 7.0, coil_metres = 0.032, wire_metres = 0.005;
    const vec3 brass = vec3(0.8, 0.56, 0.2);
    float along = local.x / extent.x;
    float radius = coil_metres * (1.0 - smoothstep(0.7, 0.95, abs(along)));
    float phase = pi * turns * along;
    float slope = radius * cos(phase) * pi * turns / extent.x;
    float from_wire = abs(local.y - radius * sin(phase)) / sqrt(1.0 + slope * slope);
    pixel = vec4(brass * (0.6 + 0.4 * cos(phase)), 1.0) * cover(wire_metres - from_wire);
}

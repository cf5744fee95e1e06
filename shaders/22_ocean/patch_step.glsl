// How far apart the vertices should be.
#include "fan.glsl"

uniform float edge_radians;

// In metres. Far away, where the sea is edge on and its waves are a pixel high, they can be further apart.
float wanted_step(vec2 xz) {
    float metres = length(still_water(xz));
    return edge_radians * metres * (1.0 + 0.3 * sqrt(length(xz) / altitude));
}

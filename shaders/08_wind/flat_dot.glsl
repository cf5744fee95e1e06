// Where a particle goes on the flat map, and its colour.
#include "sphere.glsl"

uniform vec2 map_scale;
uniform float depth;  // from 0 to 1

vec4 clip_of(vec3 point) {
    return vec4(map_scale * lon_lat_of(point) / vec2(half_turn, quarter_turn), 2.0 * depth - 1.0, 1.0);
}

// In linear light: blue for a calm, then turquoise, then orange.
vec3 dot_colour(float metres_per_second) {
    vec3 gentle = mix(vec3(0.02, 0.08, 0.5), vec3(0.1, 0.8, 0.8), smoothstep(0.0, 8.0, metres_per_second));
    return mix(gentle, vec3(1.0, 0.6, 0.15), smoothstep(7.0, 17.0, metres_per_second));
}

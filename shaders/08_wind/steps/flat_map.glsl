// What the three steps share: the simplest map, and a colour for each speed.
#include "../sphere.glsl"

uniform vec2 map_scale;  // keeps the map twice as wide as it is high

vec2 clip_of(vec3 point) {
    return map_scale * lon_lat_of(point) / vec2(half_turn, quarter_turn);
}

// In linear light.
vec3 speed_colour(float metres_per_second) {
    vec3 calm = mix(vec3(0.02, 0.08, 0.5), vec3(0.1, 0.8, 0.8), smoothstep(0.0, 8.0, metres_per_second));
    return mix(calm, vec3(1.0, 0.6, 0.15), smoothstep(7.0, 17.0, metres_per_second));
}

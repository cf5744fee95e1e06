// Reads the picture that shape_map.hpp makes.
#include "map.glsl"

uniform sampler2D shape_map;

// The ground's normal, and in w its bulge.
vec4 shape_at(vec2 xz) {
    vec3 stored = (255.0 * read_island(shape_map, xz).rgb - 128.0) / 127.0;
    return vec4(stored.x, sqrt(max(1.0 - dot(stored.xy, stored.xy), 0.0)), stored.y, stored.z);
}

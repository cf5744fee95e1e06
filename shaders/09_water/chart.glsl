// Reads the chart that chart.hpp bakes.
#include "map.glsl"
#include "scene.glsl"

uniform sampler2D chart_map;

// The depth of the water, which is negative on land; and how far above the water the shadows reach.
vec2 chart_at(vec2 xz) {
    return read_island(chart_map, xz).xy;
}

// From 0 in shadow to 1 in the sun, for a point at some height over a place on the chart.
float sunlight_at(float height_metres, vec2 chart) {
    return smoothstep(-0.5 * cell_metres, 0.0, height_metres - level - chart.y);
}

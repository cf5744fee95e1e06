// The small waves, which only tilt the light.
#include "ripple_pattern.glsl"
#include "scene.glsl"

uniform sampler2D ripple_tile;
uniform vec2 small_waves;  // the height and the length of the longest, in metres

vec4 ripples_at(vec2 uv) {
#ifdef DIRECT
    return ripple_pattern(fract(uv));
#else
    return 4.0 * (texture(ripple_tile, uv) - 128.0 / 255.0);
#endif
}

// The slope of one layer: the tile at some size, turned to run some way.
vec2 ripple_layer(vec2 xz, float length_metres, float radians) {
    mat2 world_from_layer = mat2(cos(radians), sin(radians), -sin(radians), cos(radians));
    vec4 pattern = ripples_at(xz * world_from_layer / (length_metres * ripples_in_tile));
    float spin = turn * fract(seconds / wave_period(length_metres));
    return world_from_layer * (pattern.xy * cos(spin) + pattern.zw * sin(spin));
}

// Three layers, whose sizes and angles never line up.
vec2 ripple_slope(vec2 xz) {
    const float ratio = 3.17;
    float steepness = 0.25 * turn * small_waves.x / small_waves.y;
    return steepness * (0.7 * ripple_layer(xz, small_waves.y, wind_radians + 0.25) +
                        ripple_layer(xz, small_waves.y / ratio, wind_radians - 0.45) +
                        ripple_layer(xz, small_waves.y / (ratio * ratio), wind_radians + 0.6));
}

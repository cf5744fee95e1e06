// Rings of water round the eye, moved by the waves.
#include "cloud_shadow.glsl"
#include "light_arriving.glsl"
#include "on_sea.glsl"
#include "shallows.glsl"
#include "wave_maps.glsl"

uniform mat4 clip_from_relative;
uniform mat3 eye_axes;
uniform sampler2D soundings;
uniform float heading, radius_metres, ring_count, strength, wave_height_metres, nearness;

layout(location = 0) in vec2 grid;  // x goes round the eye, and y outwards
out vec3 at_rest;
out float depth;

void main() {
    const float growth = 5.0, earth_metres = 6371000.0;
    float round_eye = 2.0 * grid.x - 1.0;
    float bearing = heading + half_turn * round_eye * mix(0.3, 1.0, round_eye * round_eye);
    float metres = radius_metres * (exp(growth * grid.y) - 1.0) / (exp(growth) - 1.0);
    vec2 east_north = metres * vec2(sin(bearing), cos(bearing));
    at_rest = eye_axes * vec3(east_north.x, -above_water - 0.5 * metres * metres / earth_metres, -east_north.y);
    depth = textureLod(soundings, 0.5 + 0.5 * (31.0 / 32.0) * east_north / radius_metres, 0.0).r;

    float lively = strength * calm_in_shallows(depth - shallowest_metres, 0.5 * wave_height_metres);
    lively *= 1.0 - smoothstep(0.5 * radius_metres, radius_metres, metres);
    vec3 shift = wave_shift(sea_xz(at_rest), (metres + 3.0) * growth / ring_count);
    find_light(at_rest + lively * (eye_axes * shift));
    sunlight *= mix(1.0, past_clouds(at_rest), nearness);
    gl_Position = clip_from_relative * vec4(relative, 1.0);
}

// The sky is a mesh of rings round the eye, crowded near the horizon, where its colour changes fastest.
#include "daylight.glsl"

uniform mat4 clip_from_relative;
uniform mat3 world_from_local;

layout(location = 0) in vec2 grid;  // x goes round the eye, and y climbs from the horizon
out vec3 glow;

const float pi = 3.14159265;
const float top_of_air = 1.014;  // radii

// The angle from straight down at which the eye sees the edge of a ball.
float edge_angle(float radius, float eye_radius) {
    return asin(min(radius / eye_radius, 1.0));
}

vec3 ray_at(vec3 up, float angle_from_down) {
    vec3 level = world_from_local * vec3(cos(2.0 * pi * grid.x), 0.0, sin(2.0 * pi * grid.x));
    return sin(angle_from_down) * normalize(level - dot(level, up) * up) - cos(angle_from_down) * up;
}

void main() {
    vec3 eye = eye_metres / radii_metres, up = normalize(eye);
    float radius = length(eye), horizon = edge_angle(1.0, radius);
    float top = radius > top_of_air ? edge_angle(top_of_air, radius) : pi;
    float crowding = mix(grid.y * grid.y, 1.0, smoothstep(1.0, 1.06, radius));
    float angle = mix(horizon, top, grid.y * crowding);
    glow = exposure * haze_to_space(eye, ray_at(up, angle), to_sun).glow;

    float tuck = grid.y == 0.0 ? 0.003 : 0.0;
    gl_Position = (clip_from_relative * vec4(ray_at(up, angle - tuck) * radii_metres, 0.0)).xyww;
}

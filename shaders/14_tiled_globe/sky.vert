// The sky is a mesh of rings round the eye, crowded near the horizon, where its colour changes fastest.
#include "air.glsl"

uniform mat4 clip_from_relative;

layout(location = 0) in vec2 ring;  // x goes round, from 0 to 1. y is 0 on the horizon and 1 where the air ends
out vec3 glow;

void main() {
    float radius = length(eye_km);
    vec3 up = eye_km / radius;
    vec3 side = normalize(cross(up, abs(up.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0)));
    vec3 level = cos(6.2831853 * ring.x) * side + sin(6.2831853 * ring.x) * cross(up, side);

    // Angles from straight down. The first ring dips under the horizon, to close any gap above the ground's mesh.
    float horizon = asin(min(ground_km / radius, 1.0));
    float last = radius > top_km ? asin(top_km / radius) : 3.1415926;
    float above = ring.y * mix(ring.y * ring.y, 1.0, smoothstep(ground_km, top_km + 300.0, radius));
    float angle = ring.y < 0.0 ? horizon - 0.01 * min(last - horizon, 0.1) - 0.002 : mix(horizon, last, above);
    float seen_at = max(angle, horizon);
    glow = haze_along(sin(seen_at) * level - cos(seen_at) * up, 1e6, 14).glow;

    vec3 ray = sin(angle) * level - cos(angle) * up;
    gl_Position = (clip_from_relative * vec4(ray / stretch, 0.0)).xyww;  // as far away as can be
}

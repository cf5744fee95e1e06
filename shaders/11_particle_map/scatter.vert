// Blends each point between its home and a random place above it.
#include "place.glsl"
#include "timing.glsl"

void main() {
    vec4 random = dice(home.xz);
    vec3 settled = cell * vec3(home.x, 0.0, home.z);
    vec3 scattered = settled + vec3(0.8, 0.9, 0.8) * (random.xyz - vec3(0.5, 0.0, 0.5));
    float delay = clamp(0.5 + settled.x / 3.0, 0.0, 1.0);  // from left to right
    float away = away_from_home(delay);
    place_point(mix(settled, scattered, away), mix(1.3, 0.5, away) * cell, colour.rgb);
}

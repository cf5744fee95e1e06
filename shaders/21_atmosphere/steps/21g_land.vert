// Lays the rings on the planet, and finds the light that reaches each vertex.
#include "air_sunlight.glsl"
#include "range.glsl"

uniform mat4 clip_from_relative;
uniform float altitude_km;
uniform float wedge, wedges;

layout(location = 0) in vec2 grid;  // x goes across a wedge, and y outwards
out vec2 spot;
out vec3 relative, sunlight;

// Each ring is a little wider than the last, so that all look much alike from the eye.
float ring_km(float share) {
    float last = ground_km * (0.5 * half_turn - horizon_angle) + 100.0, spread = 1.0 + last / (3.0 * altitude_km + 1.0);
    return last * (pow(spread, share) - 1.0) / (spread - 1.0);
}

// 0 where a mountain hides the Sun.
float clear_of_mountains(float height_km) {
    vec3 sun = normalize(planet_to_sun * mat3(planet_from_world));
    float least = 1.0;
    for (float km = 0.4; km < 25.0; km *= 1.7) {
        least = min(least, (height_km + km * sun.y - land_km(spot + km * sun.xz)) / km);
    }
    return smoothstep(-0.05, 0.0, least);
}

void main() {
    float bearing = 2.0 * half_turn * fract((wedge + grid.x) / wedges);
    vec2 outwards = vec2(sin(bearing), -cos(bearing));
    spot = ring_km(grid.y) * outwards;
    float height = land_km(spot), angle = length(spot) / ground_km;
    float drop = 2.0 * (ground_km + height) * sin(0.5 * angle) * sin(0.5 * angle);
    relative = 1000.0 * vec3((ground_km + height) * sin(angle) * outwards, height - drop - altitude_km).xzy;
    gl_Position = clip_from_relative * vec4(relative, 1.0);
    sunlight = sunlight_reaching(relative) * mix(clear_of_mountains(height), 1.0, smoothstep(0.02, 0.04, angle));
}

// The model mountains, and the light on them.
#include "waves.glsl"

uniform sampler2D heights;
uniform float level;
uniform float seconds;

const float model_metres = 200.0;
const vec3 to_sun = normalize(vec3(0.1, 0.45, -0.8));

float ground_height(vec2 xz) {
    return textureLod(heights, xz / model_metres + 0.5, 0.0).r;
}

vec3 ground_colour(vec2 xz) {
    const vec3 sand = vec3(0.6, 0.5, 0.33), grass = vec3(0.1, 0.19, 0.05), rock = vec3(0.27, 0.23, 0.2);
    const vec3 snow = vec3(0.85), skylight = vec3(0.3, 0.36, 0.46), sunlight = vec3(1.7, 1.45, 1.1);
    const vec2 pace = vec2(0.5, 0.0);
    float height = ground_height(xz);
    vec3 normal = normal_from_slope((vec2(ground_height(xz + pace), ground_height(xz + pace.yx)) - height) / pace.x);
    vec3 albedo = mix(sand, grass, smoothstep(0.2, 0.8, height - level));
    albedo = mix(rock, albedo, smoothstep(0.6, 0.77, normal.y));
    albedo = mix(albedo, snow, smoothstep(22.0, 24.0, height + 3.0 * normal.y));
    return albedo * (skylight + sunlight * max(dot(normal, to_sun), 0.0));
}

// The sun's highlight, as in lesson 05.
float glint(vec3 normal, vec3 to_eye, float shininess) {
    return pow(max(dot(normal, normalize(to_sun + to_eye)), 0.0), shininess);
}

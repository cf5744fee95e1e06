// The model mountains, and the light on them.
uniform sampler2D heights;
uniform float level;
uniform vec3 eye;

const float model_metres = 200.0;
const vec3 to_sun = normalize(vec3(0.1, 0.45, -0.8));

float ground_height(vec2 xz) {
    return texture(heights, xz / model_metres + 0.5).r;
}

// A surface that climbs towards +x leans back towards -x.
vec3 normal_from_slope(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}

vec3 ground_colour(vec2 xz) {
    const vec2 step = vec2(0.5, 0.0);
    float height = ground_height(xz);
    vec2 slope = (vec2(ground_height(xz + step), ground_height(xz + step.yx)) - height) / step.x;
    vec3 normal = normal_from_slope(slope);
    vec3 albedo = mix(vec3(0.6, 0.5, 0.33), vec3(0.1, 0.19, 0.05), smoothstep(0.2, 0.8, height - level));
    albedo = mix(albedo, vec3(0.27, 0.23, 0.2), smoothstep(0.75, 0.95, 1.6 - normal.y * 1.1));
    albedo = mix(albedo, vec3(0.85), smoothstep(20.0, 22.0, height + 3.0 * normal.y - 2.0));
    return albedo * (vec3(0.3, 0.36, 0.46) + vec3(1.7, 1.45, 1.1) * max(dot(normal, to_sun), 0.0));
}

// The sun's highlight, as in lesson 05.
float glint(vec3 normal, vec3 to_eye, float shininess) {
    return pow(max(dot(normal, normalize(to_sun + to_eye)), 0.0), shininess);
}

// Water as blue, glossy paint.
vec3 painted_water(vec2 slope, vec3 position) {
    vec3 normal = normal_from_slope(slope);
    return vec3(0.02, 0.22, 0.42) * (0.15 + 1.3 * max(dot(normal, to_sun), 0.0)) + 0.8 * glint(normal, normalize(eye - position), 200.0);
}

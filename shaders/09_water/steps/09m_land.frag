// The colour of the ground.
#include "chart.glsl"
#include "cover.glsl"
#include "scene.glsl"
#include "shape.glsl"
#include "sky.glsl"
#include "tone.glsl"

in vec3 position;
out vec4 pixel;

// Noise roughens the ground, most of all where it is steep.
vec3 bumpy(vec3 normal, vec2 bumps) {
    return normalize(normal - vec3(bumps.x, 0.0, bumps.y) * (0.3 + 1.2 * length(normal.xz)));
}

void main() {
    vec4 shape = shape_at(position.xz);
    vec2 chart = chart_at(position.xz);
    vec3 place = vec3(position.x, level - chart.x, position.z);
    vec4 crags = crags_at(place), tufts = noise_at(place.xz, 45.0);
    shape.xyz = bumpy(shape.xyz, crags.xy + 0.7 * tufts.xy);
    vec3 albedo = ground_albedo(place, shape, crags, tufts);
    vec3 colour = albedo * daylight_on(shape.xyz, sunlight_at(place.y, chart));
    pixel = vec4(tone_map(through_haze(colour, position - eye)), 1.0);
}

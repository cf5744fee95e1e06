// The colour of the ground.
#include "chart.glsl"
#include "scene.glsl"
#include "shape.glsl"
#include "sky.glsl"
#include "tone.glsl"

in vec3 position;
out vec4 pixel;

void main() {
    vec4 shape = shape_at(position.xz);
    vec2 chart = chart_at(position.xz);
    vec3 place = vec3(position.x, level - chart.x, position.z);
    vec3 albedo = vec3(0.2);
    vec3 colour = albedo * daylight_on(shape.xyz, sunlight_at(place.y, chart));
    pixel = vec4(tone_map(through_haze(colour, position - eye)), 1.0);
}

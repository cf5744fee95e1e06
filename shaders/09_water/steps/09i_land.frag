// The colour of the ground.
#include "scene.glsl"
#include "shape.glsl"
#include "sky.glsl"
#include "tone.glsl"

in vec3 position;
out vec4 pixel;

void main() {
    vec4 shape = shape_at(position.xz);
    vec3 albedo = vec3(0.2);
    vec3 colour = albedo * daylight_on(shape.xyz, 1.0);
    pixel = vec4(tone_map(through_haze(colour, position - eye)), 1.0);
}

// Lifts each vertex of a flat grid to the ground or to the water, whichever is higher there.
#include "model.glsl"

uniform mat4 clip_from_world;
uniform int waves;
uniform float wave_height;
uniform float wave_length;

layout(location = 0) in vec2 grid;  // 0 to 1
out vec3 position;
out vec3 surface;  // the water's slope along x and z, then its height

void main() {
    vec2 xz = (grid - 0.5) * model_metres;
    float ground = ground_height(xz);
    float deep_enough = smoothstep(0.0, 2.0 * wave_height + 0.01, level - ground);
    surface = vec3(0.0, 0.0, level) + deep_enough * sine_waves(xz, seconds, waves, wave_height, wave_length);
    position = vec3(xz.x, max(ground, surface.z), xz.y);
    gl_Position = clip_from_world * vec4(position, 1.0);
}

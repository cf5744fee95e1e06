// Lifts each vertex of a flat grid to the ground or to the water, whichever is higher there.
#include "model.glsl"
#include "../dispersion.glsl"

uniform mat4 clip_from_world;
uniform float seconds;
uniform int waves;
uniform float wave_height;
uniform float wave_length;

layout(location = 0) in vec2 grid;  // 0 to 1
out vec3 position;
out vec3 surface;  // the water's slope along x and z, then its height

// Each wave is shorter and lower than the one before, and runs a different way.
vec3 sine_waves(vec2 xz) {
    vec3 sum = vec3(0.0);
    float length_metres = wave_length;
    float amplitude = wave_height / 2.0;
    for (int i = 0; i < waves; ++i) {
        float angle = wind_radians + sin(2.4 * float(i));
        vec2 k = turn / length_metres * vec2(cos(angle), sin(angle));
        float phase = dot(k, xz) - turn * seconds / wave_period(length_metres);
        sum += amplitude * vec3(k * cos(phase), sin(phase));
        length_metres *= 0.79;
        amplitude *= 0.7;
    }
    return sum;
}

void main() {
    vec2 xz = (grid - 0.5) * model_metres;
    float ground = ground_height(xz);
    float shallows = smoothstep(0.0, 2.0 * wave_height + 0.01, level - ground);
    surface = vec3(0.0, 0.0, level) + shallows * sine_waves(xz);
    position = vec3(xz.x, max(ground, surface.z), xz.y);
    gl_Position = clip_from_world * vec4(position, 1.0);
}

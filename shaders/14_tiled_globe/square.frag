// A tile in the colour of its level, and a dot under the camera that chose it.
#include "colour.glsl"
#include "outline.glsl"

uniform vec3 level_colour;
uniform vec3 to_watcher, to_chooser;  // from the Earth's centre
in vec3 world;
in vec2 uv;
out vec4 pixel;

void main() {
    vec3 up = normalize(world);
    float shade = (0.2 + 0.75 * abs(dot(up, to_watcher))) * (1.0 - 0.85 * outline(uv));
    float spot = 1.0 - smoothstep(0.014, 0.018, distance(up, to_chooser));
    pixel = vec4(srgb_from_linear(mix(shade * linear_from_srgb(level_colour), vec3(1.0), spot)), 1.0);
}

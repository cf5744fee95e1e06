#include "surface.glsl"

uniform sampler2D reflections;

void main() {
    // Boards run towards the viewer, each with its own shade and grain.
    float across = world_position.x / 0.2;
    float board = floor(across);
    float shade = fract(0.37 * board * board + 0.618 * board);
    float grain = sin(25.0 * across + 3.0 * sin(2.0 * world_position.z + 40.0 * shade) + 2.0 * sin(9.0 * across));
    float blur = fwidth(across);
    float joint = 1.0 - smoothstep(0.0, 0.02 + blur, 0.5 - abs(fract(across) - 0.5));
    vec3 oak = mix(vec3(0.24, 0.115, 0.048), vec3(0.36, 0.19, 0.085), shade);
    oak *= (1.0 + 0.08 * grain * (1.0 - smoothstep(0.04, 0.1, blur))) * (1.0 - 0.6 * joint);

    vec3 reflected = linear_from_srgb(textureLod(reflections, place_in_frame(), 0.0).rgb);
    float polish = 0.25 * (1.0 - smoothstep(-0.3, 1.3, world_position.z));
    pixel = vec4(srgb_from_linear(oak * light_on(vec3(0.0, 1.0, 0.0)) * 0.7 + polish * reflected), 1.0);
}

// The colour scale for temperature and its like. This file is compiled as C++ too, so its numbers end in f.
#include "palette.glsl"

vec3 scalar_colour(float share) {
    vec3 lower = ramp(2.0f * share, vec3(0.042f, 0.007f, 0.098f), vec3(0.014f, 0.012f, 0.15f),
                      vec3(0.005f, 0.045f, 0.19f), vec3(0.003f, 0.089f, 0.14f), vec3(0.007f, 0.11f, 0.058f));
    return ramp(2.0f * share - 1.0f, lower, vec3(0.072f, 0.11f, 0.012f), vec3(0.19f, 0.084f, 0.007f),
                vec3(0.2f, 0.025f, 0.009f), vec3(0.089f, 0.004f, 0.021f));
}

// For vertex shaders: the buffer that scene.cpp fills.
#include "scene.glsl"

layout(std140) uniform View {
    Scene given;
    mat4 clip_from_offset;  // an offset is a position less the eye's
    mat4 ray_from_screen;
};

vec3 ray_through(vec2 screen) {
    return mat3(ray_from_screen) * vec3(screen, 1.0);
}

// What a vertex shader needs, to be a particle and to leave a stamp.
#include "stamp.glsl"

uniform vec2 frame_size;
layout(location = 0) in vec4 stored;
out vec4 moved;

// At a pixel, with the time as its depth; or else outside the window.
vec4 clip_of(vec2 pixel, bool shown) {
    return vec4(shown ? 2.0 * vec3(pixel / frame_size, stamp_now()) - 1.0 : vec3(2.0), 1.0);
}

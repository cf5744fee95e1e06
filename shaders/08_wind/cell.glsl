// Each particle has a cell of its own to be born in, and neighbours in the buffer have neighbouring cells.
#include "life.glsl"

uniform int count;

// A place at random in the particle's cell of a square, whose sides run from 0 to 1.
vec2 within_own_cell(int index) {
    const float bands = 64.0;
    vec2 random = dice(index);
    float along = bands * (float(index) + random.x) / float(count);
    return vec2(fract(along), (floor(along) + random.y) / bands);
}

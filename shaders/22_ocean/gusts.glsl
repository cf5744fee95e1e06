// The wind is never even.
#include "noise.glsl"

// What to multiply its speed by. Patches too small for the vertices fade out.
float gusts(vec2 xz, float step_metres) {
    const vec2 streak = vec2(0.5, 1.0);  // they are longer from west to east
    float sum = 1.0, metres = 60000.0;
    for (int i = 0; i < 6; ++i, metres /= 3.0) {
        float shown = 1.0 - smoothstep(0.3, 0.8, step_metres / metres);
        sum += 0.33 * shown * value_noise(streak * xz / metres + 0.4 * float(i), 256).z;
    }
    return sum;
}

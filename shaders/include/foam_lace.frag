// The pattern that foam thins into: 0 along the threads, which last longest, and 1 in the holes. Step 22j builds this.
#include "noise.glsl"

in vec2 uv;
out vec4 lace;

// A noise crosses zero along winding lines.
float from_thread(vec2 place, int period) {
    return min(5.0 * abs(octaves_of_noise(place * float(period), period, 3, 0.6).z), 1.0);
}

void main() {
    float broad = min(from_thread(uv, 8), from_thread(uv, 16));
    lace = vec4(0.5 * broad + 0.3 * from_thread(uv, 32) + 0.2 * from_thread(uv, 64));
}

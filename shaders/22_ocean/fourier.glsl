// A shape, taken apart into waves and put together again.
#include "complex.glsl"

uniform float slide;  // how far the shape has moved, from 0 to 1

const int samples = 32;

// A hill and a sharp peak. It repeats as x goes from 0 to 1.
float shape(float x) {
    float along = fract(x - slide);
    return 0.6 * (1.0 - smoothstep(0.1, 0.2, abs(along - 0.28))) + max(1.0 - 9.0 * abs(along - 0.7), 0.0);
}

// The Fourier transform: the arrow of the wave that has n crests.
vec2 arrow_of(int n) {
    vec2 sum = vec2(0.0);
    for (int i = 0; i < samples; ++i) {
        float x = float(i) / float(samples);
        sum += shape(x) * arrow_at(-float(n) * x);
    }
    return sum / float(samples);
}

// The height of that wave at x. Wave -n adds as much again.
float wave(int n, float x) {
    return (n == 0 ? 1.0 : 2.0) * complex_product(arrow_of(n), arrow_at(float(n) * x)).x;
}

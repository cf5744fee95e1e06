// Three graphs: the shape with the sum of its first waves, those waves, and the spectrum.
#include "fourier.glsl"

uniform int waves;

in vec2 uv;
out vec4 pixel;

const vec3 paper = vec3(0.11, 0.13, 0.18), grey = vec3(0.3, 0.34, 0.42);

vec3 ink(int n) {
    return 0.65 + 0.35 * cos(0.9 * float(n) + vec3(0.0, 2.0, 4.0));
}

// 1 on the graph of y, and 0 from two pixels away.
float on_curve(float y) {
    float miss = uv.y - y;
    return 1.0 - smoothstep(0.7, 2.0, abs(miss) / max(length(vec2(dFdx(miss), dFdy(miss))), 1e-6));
}

void main() {
    vec3 colour = uv.y > 0.64 && uv.y < 0.64 + 0.3 * shape(uv.x) ? grey : paper;
    float sum = 0.0;
    for (int n = 0; n <= waves; ++n) {
        float height = wave(n, uv.x);
        sum += height;
        colour = mix(colour, ink(n), on_curve(0.42 + 0.3 * height));
    }
    colour = mix(colour, vec3(1.0), on_curve(0.64 + 0.3 * sum));

    int bar = int(16.0 * uv.x);
    bool in_bar = abs(fract(16.0 * uv.x) - 0.5) < 0.3 && uv.y > 0.04 && uv.y < 0.045 + 0.7 * length(arrow_of(bar));
    pixel = vec4(in_bar ? (bar <= waves ? ink(bar) : grey) : colour, 1.0);
}

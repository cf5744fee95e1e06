#include "colour.glsl"

uniform sampler2D photograph;
uniform float smoothing;

in vec2 uv, place;
flat in vec2 flame_place;
flat in vec3 flare;
out vec4 pixel;

// Takes the steps out of edges by blurring along them, and not across.
vec3 smoothed() {
    vec3 here = texture(photograph, uv).rgb;
    vec3 left = textureOffset(photograph, uv, ivec2(-1, 0)).rgb;
    vec3 right = textureOffset(photograph, uv, ivec2(1, 0)).rgb;
    vec3 below = textureOffset(photograph, uv, ivec2(0, -1)).rgb;
    vec3 above = textureOffset(photograph, uv, ivec2(0, 1)).rgb;
    vec2 change = vec2(dot(abs(right - left), vec3(1.0)), dot(abs(above - below), vec3(1.0)));
    vec2 blur = smoothing * change.yx / (change.x + change.y + 0.1);
    return here + blur.x * (left + right - 2.0 * here) + blur.y * (below + above - 2.0 * here);
}

// A faint disc with a brighter rim, on the line from the flame (at 1) through the middle of the picture (at 0).
float ghost(float along, float radius) {
    vec2 offset = place - along * flame_place;
    float out_squared = dot(offset, offset) / (radius * radius);
    return (0.5 + 0.5 * out_squared) * clamp(4.0 - 4.0 * out_squared, 0.0, 1.0);
}

vec3 flare_pattern() {
    vec2 offset = place - flame_place, squared = offset * offset;
    float glow = 0.0011 / (0.0012 + squared.x + squared.y);
    float streak = 0.35 / ((1.0 + 60.0 * squared.x) * (1.0 + 40000.0 * squared.y));
    return vec3(glow + streak) + ghost(0.72, 0.035) * vec3(0.03, 0.04, 0.03) +
           ghost(-0.35, 0.09) * vec3(0.008, 0.03, 0.09) + ghost(-0.9, 0.19) * vec3(0.012, 0.012, 0.06);
}

void main() {
    vec3 root = smoothed();  // the photograph holds the square root of the light
    pixel = vec4(srgb_from_linear(root * root + flare * flare_pattern()), 1.0);
}

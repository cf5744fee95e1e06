// The colour of the model: water where it is flooded, and ground elsewhere.
#include "colour.glsl"
#include "model.glsl"
#include "noise.glsl"

uniform vec3 eye;
uniform int octaves;

in vec3 position;
in vec3 surface;
out vec4 pixel;

vec2 ripple_slope(vec2 xz) {
    const float square_metres = 6.0, squares_a_second = 0.35, steepness = 0.09;
    const mat2 askew = mat2(0.8, 0.6, -0.6, 0.8);  // so that the squares do not run along the model's sides
    vec2 p = askew * xz / square_metres + squares_a_second * seconds;
    return steepness * octaves_of_noise(p, 256, octaves, 0.5).xy * askew;
}

// Water as blue, glossy paint.
vec3 water_colour(vec3 normal, vec3 to_eye) {
    const vec3 blue = vec3(0.02, 0.22, 0.42);
    return blue * (0.15 + 1.3 * max(dot(normal, to_sun), 0.0)) + 0.8 * glint(normal, to_eye, 200.0);
}

void main() {
    float depth = surface.z - ground_height(position.xz);
    vec3 normal = normal_from_slope(surface.xy + ripple_slope(position.xz));
    vec3 to_eye = normalize(eye - position);
    vec3 colour = depth > 0.0 ? water_colour(normal, to_eye) : ground_colour(position.xz);
    pixel = vec4(srgb_from_linear(colour), 1.0);
}

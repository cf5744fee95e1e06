// The colour of the model: water where it is flooded, and ground elsewhere.
#include "colour.glsl"
#include "model.glsl"
#include "noise.glsl"
#include "optics.glsl"

uniform vec3 eye;
uniform int octaves;
uniform float murk;
uniform float coast_fade;

in vec3 position;
in vec3 surface;
out vec4 pixel;

vec2 ripple_slope(vec2 xz) {
    const float square_metres = 6.0, squares_a_second = 0.35, steepness = 0.09;
    const mat2 askew = mat2(0.8, 0.6, -0.6, 0.8);  // so that the squares do not run along the model's sides
    vec2 p = askew * xz / square_metres + squares_a_second * seconds;
    return steepness * octaves_of_noise(p, 256, octaves, 0.5).xy * askew;
}

// The bed, as it looks through the water.
vec3 seen_below(vec3 normal, vec3 to_eye, float depth) {
    const vec3 deep = vec3(0.004, 0.05, 0.11);
    vec3 path = path_to_bed(-to_eye, normal, depth);
    return mix(deep, ground_colour(position.xz + path.xz), surviving(3.0 * murk * length(path)));
}

// That, mixed with the sky and the sun that the surface mirrors.
vec3 water_colour(vec3 normal, vec3 to_eye, float depth) {
    const vec3 horizon = vec3(0.6, 0.72, 0.85), zenith = vec3(0.12, 0.3, 0.65);
    vec3 sky = mix(horizon, zenith, abs(reflect(-to_eye, normal).y));
    float highlights = 0.1 * glint(normal, to_eye, 30.0) + 1.5 * glint(normal, to_eye, 600.0);
    return mix(seen_below(normal, to_eye, depth), sky, fresnel(dot(normal, to_eye))) + highlights;
}

void main() {
    float depth = surface.z - ground_height(position.xz);
    vec3 normal = normal_from_slope(surface.xy + ripple_slope(position.xz));
    vec3 to_eye = normalize(eye - position);
    vec3 water = water_colour(normal, to_eye, max(depth, 0.0));
    vec3 colour = mix(ground_colour(position.xz), water, smoothstep(0.0, coast_fade, depth));
    pixel = vec4(srgb_from_linear(colour), 1.0);
}

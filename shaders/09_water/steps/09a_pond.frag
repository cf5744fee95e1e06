// The colour of the model: water where it is flooded, and ground elsewhere.
#include "colour.glsl"
#include "model.glsl"

uniform vec3 eye;

in vec3 position;
in vec3 surface;
out vec4 pixel;

// Water as blue, glossy paint.
vec3 water_colour(vec3 normal, vec3 to_eye) {
    const vec3 blue = vec3(0.02, 0.22, 0.42);
    return blue * (0.15 + 1.3 * max(dot(normal, to_sun), 0.0)) + 0.8 * glint(normal, to_eye, 200.0);
}

void main() {
    float depth = surface.z - ground_height(position.xz);
    vec3 normal = normal_from_slope(surface.xy);
    vec3 to_eye = normalize(eye - position);
    vec3 colour = depth > 0.0 ? water_colour(normal, to_eye) : ground_colour(position.xz);
    pixel = vec4(srgb_from_linear(colour), 1.0);
}

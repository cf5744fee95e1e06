#include "colour.glsl"
#include "model.glsl"
#include "noise.glsl"

uniform float murk;
uniform float coast_fade;

in vec3 position;
in vec3 surface;
out vec4 pixel;

void main() {
    float depth = max(surface.z - ground_height(position.xz), 0.0);
    vec3 normal = normal_from_slope(surface.xy + noise_slope(position.xz, 3));
    vec3 to_eye = normalize(eye - position);

    // Under the surface: the ray bends, meets the bed, and loses its red on the way.
    vec3 bent = refract(-to_eye, normal, 1.0 / 1.33);
    float path = depth / -bent.y;
    vec3 bed = ground_colour(position.xz + bent.xz * path);
    vec3 surviving = exp(-murk * path * vec3(0.9, 0.26, 0.22));
    vec3 below = mix(vec3(0.004, 0.05, 0.11), bed, surviving);

    // Above it: the sky, of which a glancing ray shows far more than a steep one.
    vec3 sky = mix(vec3(0.6, 0.72, 0.85), vec3(0.12, 0.3, 0.65), abs(reflect(-to_eye, normal).y));
    float fresnel = 0.02 + 0.98 * pow(1.0 - clamp(dot(normal, to_eye), 0.0, 1.0), 5.0);
    vec3 water = mix(below, sky, fresnel) + 0.1 * glint(normal, to_eye, 30.0) + 1.5 * glint(normal, to_eye, 600.0);

    vec3 colour = mix(bed, water, smoothstep(0.0, coast_fade, depth));
    pixel = vec4(srgb_from_linear(colour), 1.0);
}

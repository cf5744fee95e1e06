// The colour of the sea.
#include "optics.glsl"
#include "sky.glsl"
#include "swell.glsl"
#include "tone.glsl"

in vec3 position;
out vec4 pixel;

const vec3 up = vec3(0.0, 1.0, 0.0);
const vec3 deep_albedo = vec3(0.001, 0.018, 0.03);  // what deep water scatters back

// What the surface reflects, and in alpha how strongly.
vec4 seen_above(vec3 ray, vec2 slope) {
    vec3 normal = normal_from_slope(slope);
    vec3 above = clear_sky(reflect(ray, normal));
    return vec4(above, fresnel(dot(normal, -ray)));
}

void main() {
    vec3 ray = normalize(position - eye);
    float blur = footprint(position, pixel_radians);
    vec2 slope = swell_at(position.xz, blur).xy;

    vec3 below = deep_albedo * daylight_on(up, 1.0);
    vec4 above = seen_above(ray, slope);
    vec3 colour = mix(through_haze(below, position - eye), above.rgb, above.a);
    pixel = vec4(tone_map(colour), 1.0);
}

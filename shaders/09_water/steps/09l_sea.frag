// The colour of the sea.
#include "chart.glsl"
#include "glitter.glsl"
#include "optics.glsl"
#include "ripples.glsl"
#include "sky.glsl"
#include "swell.glsl"
#include "tile.glsl"
#include "tone.glsl"

uniform float glossy;

in vec3 position;
out vec4 pixel;

const vec3 up = vec3(0.0, 1.0, 0.0);
const vec3 deep_albedo = vec3(0.001, 0.018, 0.03);  // what deep water scatters back

// Broad noise bends the waves' crests, so that no stretch of sea is like the next, and makes gusts and lulls.
vec2 surface_slope(vec4 patches, float blur) {
    vec2 bent = position.xz + patches.z * vec2(40.0, -25.0);
    float gust = clamp(0.9 + 2.0 * patches.z, 0.35, 1.4);
    return swell_at(bent, blur).xy + gust * ripple_slope(bent);
}

// The further away the sea is, the more of its ripples are too small to see.
float roughness(float blur) {
    return mix(0.02, 0.16, blur / (blur + 4.0));
}

// What the surface reflects, and in alpha how strongly.
vec4 seen_above(vec3 ray, vec2 slope, float blur, float sunlight) {
    vec3 normal = normal_from_slope(slope);
    vec3 above = clear_sky(reflect(ray, normal));
    above += glossy * sunlight * glitter(slope, ray, roughness(blur));
    return vec4(above, fresnel(dot(normal, -ray)));
}

void main() {
    vec3 ray = normalize(position - eye);
    float blur = footprint(position, pixel_radians);
    vec4 patches = noise_at(position.xz, 700.0);
    vec2 chart = chart_at(position.xz);
    float sunlight = sunlight_at(level, chart);
    vec2 slope = surface_slope(patches, blur);

    vec3 below = deep_albedo * daylight_on(up, sunlight);
    vec4 above = seen_above(ray, slope, blur, sunlight);
    vec3 colour = mix(through_haze(below, position - eye), above.rgb, above.a);
    pixel = vec4(tone_map(colour), 1.0);
}

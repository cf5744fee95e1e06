// The colour of the sea.
#include "bed.glsl"
#include "chart.glsl"
#include "glitter.glsl"
#include "optics.glsl"
#include "reflection.glsl"
#include "ripples.glsl"
#include "sand.glsl"
#include "shallows.glsl"
#include "sky.glsl"
#include "surf.glsl"
#include "swell.glsl"
#include "tile.glsl"
#include "tone.glsl"

uniform float glossy;
uniform float coast_fade;

in vec3 position;
out vec4 pixel;

const vec3 up = vec3(0.0, 1.0, 0.0);
const vec3 deep_albedo = vec3(0.001, 0.018, 0.03);  // what deep water scatters back

// Broad noise bends the waves' crests, so that no stretch of sea is like the next, and makes gusts and lulls.
vec2 surface_slope(vec4 patches, float blur, float depth) {
    vec2 bent = position.xz + patches.z * vec2(40.0, -25.0);
    float gust = clamp(0.9 + 2.0 * patches.z, 0.35, 1.4);
    return swell_at(bent, blur).xy * calm_in_shallows(depth, large_waves.x) + gust * ripple_slope(bent);
}

// The further away the sea is, the more of its ripples are too small to see.
float roughness(float blur) {
    return mix(0.02, 0.16, blur / (blur + 4.0));
}

// What the surface reflects, and in alpha how strongly.
vec4 seen_above(vec3 ray, vec2 slope, float blur, float sunlight) {
    vec3 normal = normal_from_slope(slope);
    const float wobble = 0.1;  // less than the truth, which would tear near things apart
    vec3 above = mirrored_towards(reflect(ray, normal_from_slope(wobble * slope)));
    above += glossy * sunlight * glitter(slope, ray, roughness(blur));
    return vec4(above, fresnel(dot(normal, -ray)));
}

// Light goes down to the bed and comes back along the bent ray. What is absorbed gives way to the colour of the deep.
vec3 albedo_below(vec3 ray, vec2 slope, float depth, float patches, float blur) {
    vec3 path = path_to_bed(ray, normal_from_slope(slope), max(depth, 0.0));
    vec2 on_bed = position.xz + path.xz;
    vec3 bed = bed_albedo(on_bed, patches) * caustics(on_bed, blur);
    return mix(deep_albedo, bed, surviving(length(path) - path.y));
}

// The water thins out over the sand.
vec3 with_shore(vec3 colour, vec3 light, float depth) {
    return mix(sand_albedo(-depth) * light, colour, smoothstep(0.0, coast_fade + 0.01, depth));
}

vec3 with_foam(vec3 colour, vec3 light, float depth, float patches) {
    const float albedo = 0.8;
    float amount = froth(depth, patches, seconds) * smoothstep(0.0, 0.2, large_waves.x);
    amount *= smoothstep(-0.05, 0.02, depth);
    return mix(colour, albedo * light, foam_cover(position.xz, amount));
}

void main() {
    vec3 ray = normalize(position - eye);
    float blur = footprint(position, pixel_radians);
    vec4 patches = noise_at(position.xz, 700.0);
    vec2 chart = chart_at(position.xz);
    float sunlight = sunlight_at(level, chart);
    float depth = chart.x;
    vec2 slope = surface_slope(patches, blur, depth);

    vec3 light = daylight_on(up, sunlight);
    vec3 below = albedo_below(ray, slope, depth, patches.w, blur) * light;
    vec4 above = seen_above(ray, slope, blur, sunlight);
    vec3 colour = mix(through_haze(below, position - eye), above.rgb, above.a);
    colour = with_shore(colour, light, depth);
    colour = with_foam(colour, light, depth, patches.z);
    pixel = vec4(tone_map(colour), 1.0);
}

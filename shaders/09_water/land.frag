// The ground above the water. Alpha says how much of the pixel it covers.
#include "scene.glsl"
#include "beach.glsl"
#include "ground.glsl"

flat in Scene scene;
flat in float is_outline;
in vec4 position;
in vec3 haze;
in vec2 edge_row;
out vec4 pixel;

// Most of the land is too far away for fine detail, and is drawn by a copy of this shader that leaves it out.
#ifndef NEAR
#define NEAR 1
#endif

// Noise about zero. It is gone by the time that a pixel is `near_land_pixel_metres` wide: see backdrop.cpp.
vec4 grain_at(vec3 at, float pixel_metres) {
#if NEAR
    vec4 tufts = texture(land_tile, mat2(0.8, 0.6, -0.6, 0.8) * (at.xz + vec2(0.5, 0.3) * at.y) / 130.0) - 0.5;
    // Pebbles and blades of grass are so small that the nearest texel will do, at a third of the cost of a blend.
    vec4 grit = texelFetch(land_tile, ivec2(floor(at.xz * 19.0)) & 511, 0) - 0.5;
    return mix(tufts, 0.45 * tufts + grit, ramp(0.16, 0.04, pixel_metres)) * ramp(1.0, 0.3, pixel_metres);
#else
    return vec4(0.0);
#endif
}

void main() {
    float above_water = position.y - scene.level;
    float pixel_metres = position.w * scene.pixel_radians;
    float cover = clamp((above_water - beach_seam_metres) / (fwidth(above_water) + 0.1) + 0.5, 0.0, 1.0);
    // The outline is a line one pixel wide above each ridge. It fades with its distance from the true edge.
    cover *= 1.0 - is_outline * clamp(gl_FragCoord.y - edge_row.x / edge_row.y, 0.0, 1.0);
    if (cover == 0.0) discard;

    Ground ground = ground_at(scene, position.xyz, ramp(26.0, 7.0, pixel_metres));
    vec4 crags = ground.crags;
    vec4 grain = grain_at(position.xyz, pixel_metres);

    vec2 bumps = crags.xy * ramp(0.1, 1.0, pixel_metres) + 0.7 * grain.xy;
    bumps -= 1.3 * ground.tilt * dot(bumps, ground.tilt);  // more ribs running downhill than ledges running across
    vec2 tilt = ground.tilt - bumps * (0.3 + 1.2 * ground.rock + 0.5 * ground.forest);
    vec3 normal = normalize(vec3(tilt.x, 1.0 - 0.6 * dot(ground.tilt, ground.tilt), tilt.y));
    float snow = ramp(0.0, 0.04, min((ground.alpine - 190.0) / 1100.0, 0.32) - 0.25 * ground.ridge - 0.25 * crags.z + normal.y - 0.97);
    float beach = ramp(1.9, 1.6, above_water + ramp(0.4, 1.5, pixel_metres) + 1.6 * grain.z + 2.0 * crags.z + 0.8 * grain.w);

    float dry = ramp(-0.3, 0.35, grain.z + 0.6 * crags.z + 0.3 * ground.ridge + clamp(ground.alpine / 900.0, -0.1, 0.25));
    vec3 albedo = mix(vec3(0.06, 0.11, 0.022), vec3(0.2, 0.16, 0.05), dry) * (1.0 + 1.1 * grain.w + 0.5 * crags.w);
    albedo = mix(albedo, vec3(0.024, 0.046, 0.017) * (1.0 + 1.8 * crags.w + 1.2 * grain.w), ground.forest);
    albedo = mix(albedo, vec3(0.15, 0.138, 0.122) * (1.0 + grain.z + 0.9 * crags.w + 0.4 * ground.ridge), ground.rock);
    albedo = mix(albedo, vec3(0.84, 0.85, 0.88), snow);
    albedo = mix(albedo, beach_colour(above_water, grain.w + 0.5 * grain.z) * (1.0 - 0.5 * ground.rock), beach);

    // The sky is brightest on the sun's side, so even ground in shadow shows its shape.
    float facing_sun = dot(normal, scene.to_sun);
    vec3 light = scene.sun_colour * ground.sunlight * max(facing_sun, 0.0) +
                 skylight(scene) * max(0.15 + 0.75 * normal.y + 0.5 * facing_sun + 0.3 * ground.ridge, 0.1);
    vec3 colour = mix(haze, albedo * light, clearness(scene, position.w));

    pixel = vec4(soften_highlights(colour), 1.0) * cover;
}

// How much of the sea is white. Step 22j builds this.
#include "sea_roughness.glsl"
#include "wave_maps.glsl"

uniform sampler2D foam_lace;  // 512 texels wide

// The share of the whole sea, by Monahan and O'Muircheartaigh's fit to photographs.
float whitecap_share(float wind) {
    return min(3.84e-6 * pow(max(wind, 0.1), 3.41), 0.3);
}

// The share of one pixel, given the fourth number of wave_surface.
float foam_cover(float memory, vec2 xz, float footprint, float wind) {
    const float repeats = 3.0;  // of the lace, across the third cascade
    float share = whitecap_share(wind);
    float typical = sqrt(slopes_up_to(1.5, wind) + 1e-4);  // the squeeze of the waves that can break
    float thickness = memory / typical - (1.1 - 0.27 * log(share));
    float level = log2(max(footprint, 1e-4) * repeats * 512.0 / wave_tile_metres[2]);
    float lace = textureLod(foam_lace, repeats * wave_uv(xz, 2), level).r;
    float threads = smoothstep(0.0, 0.3, min(0.3 + 0.5 * thickness, 0.85) - lace) * (1.0 - 0.6 * lace);
    float near = threads * mix(0.15, 1.0, smoothstep(-0.2, 0.9, thickness));
    return mix(near, 0.4 * share, smoothstep(0.1, 1.5, footprint * sqrt(longest_k(wind))));
}

// Light wanders about inside foam, so it glows even where the sun only grazes it.
vec3 foam_radiance(vec3 normal, vec3 to_sun, vec3 sunlight, vec3 skylight) {
    const float albedo = 0.9, wander = 0.6;
    float sun_share = max(dot(normal, to_sun) + wander, 0.0) / (1.0 + wander);
    return albedo * (skylight + sun_share * sunlight) / radians(180.0);
}

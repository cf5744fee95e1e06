// The glint of the Earth's seas, broken up by a made-up swell. Step 06g builds this.
#include "earth_maps.glsl"
#include "glint.glsl"
#include "relief.glsl"

// We have no map of the waves, but a patch of Asia's mountains, shrunk and repeated, makes a fair swell.
vec3 swell_normal(vec3 up, vec2 uv, float footprint) {
    const vec2 patch_corner = vec2(0.735, 0.305), patch_size = vec2(0.047, 0.03);
    const float shrink = 3.0, steepness = 0.2;
    vec2 bent = uv + 0.006 * sin(vec2(67.0, 88.0) * uv.yx);  // so that the copies do not line up
    vec2 patch_uv = patch_corner + mod(shrink * bent, patch_size);
    return relief_normal(up, read_map(surface_map, patch_uv, shrink * footprint).rg, steepness);
}

// Multiply this by the sunlight.
vec3 ocean_glint(vec3 up, vec3 eye, vec3 to_sun, vec2 uv, float footprint) {
    const float wind = 4.0;                 // metres a second
    const vec3 gold = vec3(2.1, 1.9, 1.45);  // makes up for the blue that the day map has already
    return gold * sea_glint(swell_normal(up, uv, footprint), normalize(eye - up), to_sun, wind);
}

// All the light that leaves a point of the exhibit.
#include "exposed.glsl"
#include "environment.glsl"
#include "shadow.glsl"
#if ON_TABLE
#include "near_table.glsl"
#endif

// `outward` is the normal of the mesh itself. `occlusion` is the share of the sky that the point can see.
vec3 shade(Reflector surface, vec3 position, vec3 outward, float occlusion) {
#if ON_TABLE
    vec3 around = lit_by_sky_and_table(surface, position);
#else
    vec3 around = lit_by_sky(surface);
#endif
    return occlusion * around + unshadowed(position, outward) * lit_by_key(surface);
}

vec4 to_pixel(vec3 light, float alpha, vec3 position) {
#if ON_TABLE
    if (in_varnish) return varnish_texel(exposure * light, position.y);
#endif
    return vec4(exposed(light), alpha);
}

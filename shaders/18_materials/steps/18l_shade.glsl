// All the light that leaves a point of the exhibit.
#include "exposed.glsl"
#include "environment.glsl"
#include "shadow.glsl"

// `outward` is the normal of the mesh itself. `occlusion` is the share of the sky that the point can see.
vec3 shade(Reflector surface, vec3 position, vec3 outward, float occlusion) {
    vec3 around = lit_by_sky(surface);
    return occlusion * around + unshadowed(position, outward) * lit_by_key(surface);
}

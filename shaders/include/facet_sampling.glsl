// Choosing facets as often as the eye sees them. Step 18g builds this.
#include "masking.glsl"

// One of `count` points that are spread evenly over the square from 0 to 1.
vec2 spread_point(int index, int count) {
    const float golden_ratio = 0.618034;
    return vec2(fract(float(index) * golden_ratio), (float(index) + 0.5) / float(count));
}

// Three axes at right angles, of which the last is given.
mat3 axes_round(vec3 z) {
    vec3 x = normalize(cross(abs(z.y) < 0.99 ? vec3(0, 1, 0) : vec3(1, 0, 0), z));
    return mat3(x, cross(z, x), z);
}

// Even points of the square give even directions, out of all those whose z is above `lowest`.
vec3 direction_in_cap(vec2 point, float lowest) {
    float around = 2.0 * pi * point.x, z = mix(1.0, lowest, point.y);
    return vec3(sqrt(max(1.0 - z * z, 0.0)) * vec2(cos(around), sin(around)), z);
}

// The normal of a facet that the eye sees, where the surface's own is +z. `to_eye` must be above the surface.
vec3 visible_facet(vec3 to_eye, float alpha, vec2 point) {
    vec3 stretch = vec3(alpha, alpha, 1.0);
    vec3 eye = normalize(to_eye * stretch);
    return normalize(halfway_between(eye, direction_in_cap(point, -eye.z)) * stretch);
}

// Of the facets that are seen, the share that is lit too: what a direction from visible_facet counts for.
float lit_share(float cos_eye, float cos_light, float alpha) {
    if (cos_light <= 0.0) return 0.0;
    return unmasked(cos_eye, cos_light, alpha) * (1.0 + hidden_per_shown(cos_eye, alpha));
}

// How often, per steradian, mirroring the eye in visible_facet gives this direction.
float mirrored_density(vec3 normal, vec3 to_eye, vec3 to_light, float alpha) {
    float cos_eye = eye_cosine(normal, to_eye);
    float seen = 1.0 / (1.0 + hidden_per_shown(cos_eye, alpha));
    return facet_density(normal, halfway_between(to_eye, to_light), alpha) * seen / (4.0 * cos_eye);
}

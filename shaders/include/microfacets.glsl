// A rough surface as a crowd of mirrors, each too small to see. Step 18d builds this.
#include "globe.glsl"

// Alpha is the slope of a typical facet. None is quite flat, which would make the density infinite.
float alpha_from(float roughness) {
    const float least_alpha = 0.002;
    return max(roughness * roughness, least_alpha);
}

// The GGX distribution: the area of the facets that face along `halfway`, per steradian and per area of surface.
float facet_density(vec3 normal, vec3 halfway, float alpha) {
    float cosine = dot(normal, halfway);
    vec3 sine = cross(normal, halfway);
    float spread = alpha * cosine * cosine + dot(sine, sine) / alpha;
    return 1.0 / (pi * spread * spread);
}

// The way that a facet must face to mirror the light into the eye.
vec3 halfway_between(vec3 to_eye, vec3 to_light) {
    vec3 sum = to_eye + to_light;
    return dot(sum, sum) > 1e-12 ? normalize(sum) : to_eye;
}

// The cosine between the normal and the eye, kept above 0: a smoothed normal can face away.
float eye_cosine(vec3 normal, vec3 to_eye) {
    return clamp(dot(normal, to_eye), 0.001, 1.0);
}

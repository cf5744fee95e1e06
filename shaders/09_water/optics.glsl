// What water does to light.

// From where a ray meets the surface to where, having bent, it meets a level bed.
vec3 path_to_bed(vec3 ray, vec3 normal, float depth_metres) {
    const float refractive_index = 1.33;
    vec3 bent = refract(ray, normal, 1.0 / refractive_index);
    return bent * depth_metres / max(-bent.y, 0.1);
}

// The share of red, green and blue that is left after a path through clear sea water.
vec3 surviving(float path_metres) {
    const vec3 absorbed_per_metre = vec3(0.36, 0.1, 0.085);
    return exp(-absorbed_per_metre * path_metres);
}

// The share of light that is reflected, by Schlick's formula, from the cosine between the normal and the eye.
float fresnel(float cosine) {
    const float head_on = 0.02;
    return mix(head_on, 1.0, pow(1.0 - clamp(cosine, 0.0, 1.0), 5.0));
}

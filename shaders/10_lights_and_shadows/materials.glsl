// What a surface does with the light that falls on it.
const int unlit = 0, normal_colours = 1, lambert = 2, phong = 3, blinn_phong = 4;
const int material = MATERIAL;

uniform float gloss, shininess;

// How nearly the surface mirrors the light into the eye, from 0 to 1.
float highlight(vec3 normal, vec3 to_light, vec3 to_eye) {
    float alignment = material == phong ? dot(reflect(-to_light, normal), to_eye)
                                        : dot(normalize(to_light + to_eye), normal);
    return pow(max(alignment, 0.0), shininess);
}

// The share of the light from one direction that goes on to the eye.
vec3 reflectance(vec3 surface, vec3 normal, vec3 to_light, vec3 to_eye) {
    if (material == lambert) return surface;
    return surface + gloss * highlight(normal, to_light, to_eye);
}

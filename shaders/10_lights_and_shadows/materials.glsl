const int unlit = 0, normal_colours = 1, lambert = 2, phong = 3, blinn_phong = 4;

// How nearly the surface mirrors the light into the eye, from 0 to 1.
float highlight(int material, float shininess, vec3 normal, vec3 to_light, vec3 to_eye) {
    if (material == lambert) return 0.0;
    float alignment = material == phong ? dot(reflect(-to_light, normal), to_eye)
                                        : dot(normalize(to_light + to_eye), normal);
    return pow(max(alignment, 0.0), shininess);
}

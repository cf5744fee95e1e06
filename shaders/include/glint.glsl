// The Sun's reflection in a sea whose waves are too small to see. Step 06g builds this.

// The share of light that water mirrors: 2% face on, and all of it at a graze.
float water_fresnel(float cosine) {
    return 0.02 + 0.98 * pow(1.0 - clamp(cosine, 0.0, 1.0), 5.0);
}

// How common the waves are whose tilt has this cosine, in a wind of so many metres a second.
float wave_share(float cosine, float wind) {
    float mean_square_slope = 0.003 + 0.00512 * wind;  // measured by Cox and Munk
    float squared = max(cosine * cosine, 0.01);
    float square_slope = (1.0 - squared) / squared;
    return exp(-square_slope / mean_square_slope) / (mean_square_slope * squared * squared);
}

// Multiply this by the sunlight.
float sea_glint(vec3 normal, vec3 to_eye, vec3 to_sun, float wind) {
    vec3 halfway = normalize(to_sun + 1.0001 * to_eye);  // never zero, even with the Sun dead ahead
    float slant = max(dot(normal, to_eye), 0.1);
    float in_sun = smoothstep(0.0, 0.1, dot(normal, to_sun));
    return in_sun * water_fresnel(dot(to_eye, halfway)) * wave_share(dot(normal, halfway), wind) / (4.0 * slant);
}

// Facets hide each other, from the eye and from the light. Step 18f builds this.
#include "microfacets.glsl"

// Smith's Lambda: from a direction with this cosine, the area of facets that is hidden for each unit that shows.
float hidden_per_shown(float cosine, float alpha) {
    float tangent_squared = 1.0 / max(cosine * cosine, 1e-8) - 1.0;
    return 0.5 * sqrt(1.0 + alpha * alpha * tangent_squared) - 0.5;
}

// The share of the facets that is both seen and lit.
float unmasked(float cos_eye, float cos_light, float alpha) {
    return 1.0 / (1.0 + hidden_per_shown(cos_eye, alpha) + hidden_per_shown(cos_light, alpha));
}

// The radiance that perfect mirror facets send to the eye, from a light whose irradiance face on is 1.
float facet_reflection(vec3 normal, vec3 to_eye, vec3 to_light, float alpha) {
    float cos_eye = eye_cosine(normal, to_eye), cos_light = dot(normal, to_light);
    if (cos_light <= 0.0) return 0.0;
    float density = facet_density(normal, halfway_between(to_eye, to_light), alpha);
    return density * unmasked(cos_eye, cos_light, alpha) / (4.0 * cos_eye);
}

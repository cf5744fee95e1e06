// What facets reflect out of even light, for each angle of view (across) and roughness (up). Step 18i builds this.
#include "facet_sampling.glsl"
#include "fresnel.glsl"

uniform float last_texel;

out vec4 texel;

// How far from `mirrored` towards +z a mix must go to point along `middle`. Both have a y of 0.
float lean_towards(vec3 middle, vec3 mirrored) {
    float from_mirrored = cross(mirrored, middle).y, to_normal = cross(middle, vec3(0, 0, 1)).y;
    return clamp(from_mirrored / (from_mirrored + to_normal), 0.0, 1.0);
}

// Seen at a slant, a narrow lobe keeps its height, but its width shrinks with the cosine. This alpha gives that area.
float alpha_face_on(float alpha, float cos_eye) {
    return alpha * mix(sqrt(cos_eye), 1.0, alpha);
}

void main() {
    const int samples = 512;
    vec2 place = floor(gl_FragCoord.xy) / last_texel;
    float cos_eye = clamp(place.x, 0.005, 0.995), alpha = alpha_from(place.y);
    vec3 to_eye = vec3(sqrt(1.0 - cos_eye * cos_eye), 0.0, cos_eye);
    vec3 shares = vec3(0.0), middle = vec3(0.0);
    for (int i = 0; i < samples; ++i) {
        vec3 facet = visible_facet(to_eye, alpha, spread_point(i, samples));
        vec3 to_light = reflect(-to_eye, facet);
        float weight = lit_share(cos_eye, to_light.z, alpha) / float(samples);
        shares += weight * schlick(vec3(1, 0, 0), vec3(0, 1, 0), dot(to_eye, facet));
        middle += weight * to_light;
    }
    float lean = lean_towards(middle, to_eye * vec3(-1, 0, 1));
    texel = vec4(shares.xy, lean, sqrt(alpha_face_on(place.y * place.y, cos_eye)));
}

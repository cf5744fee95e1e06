// A rough guess at how glTF's materials reflect light. Lesson 18 does it properly.
#include "lights.glsl"
#include "unit.glsl"

struct Paint {
    vec3 matte, gloss;
    float shininess;
};

Paint paint_from(vec3 colour, vec2 metallic_roughness) {
    const vec3 plastic_gloss = vec3(0.04);
    float metallic = metallic_roughness.x, spread = max(metallic_roughness.y * metallic_roughness.y, 0.02);
    return Paint(colour * (1.0 - metallic), mix(plastic_gloss, colour, metallic), 2.0 / (spread * spread));
}

// The share of one lamp's light that goes to the eye.
vec3 share_reflected(Paint paint, vec3 normal, vec3 to_eye, vec3 to_light) {
    float alignment = min(facing(normal, unit(to_eye + to_light)), 1.0);
    float highlight = (paint.shininess + 8.0) / 8.0 * pow(alignment, paint.shininess);
    return (paint.matte + paint.gloss * highlight) * facing(normal, to_light);
}

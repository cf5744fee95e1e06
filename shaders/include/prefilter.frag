// Blurs the surroundings as a rough mirror does when it is seen face on. Step 18h builds this.
#include "facet_sampling.glsl"

uniform samplerCube sharp;  // with mipmaps
uniform float alpha;
uniform int samples;

in vec3 direction;
out vec4 texel;

// The mipmap whose texels are as large as the patch of sky that one sample stands for.
float level_for(float density) {
    const float overlap = 0.25;  // in levels, so that no gaps open between neighbouring samples
    float side = float(textureSize(sharp, 0).x);
    float texel_solid_angle = 4.0 * pi / (6.0 * side * side);
    float sample_solid_angle = 1.0 / (float(samples) * density);
    return 0.5 * log2(sample_solid_angle / texel_solid_angle) + overlap;
}

void main() {
    const vec3 z = vec3(0.0, 0.0, 1.0);
    mat3 axes = axes_round(normalize(direction));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < samples; ++i) {
        vec3 to_light = reflect(-z, visible_facet(z, alpha, spread_point(i, samples)));
        vec3 radiance = textureLod(sharp, axes * to_light, level_for(mirrored_density(z, z, to_light, alpha))).rgb;
        sum += lit_share(1.0, to_light.z, alpha) * vec4(radiance, 1.0);
    }
    texel = sum / sum.a;
}

// All that a model says about its surface at one fragment, for any kind of lighting to use. Step 16g builds this.
#include "normal_mapping.glsl"

struct Surface {
    vec3 base_colour;
    float alpha;
    vec3 normal;
    float metallic, roughness, occlusion;
    vec3 emitted;
};

Surface surface_here() {
    vec4 colour = base_colour_here();
#if !defined(ALPHA_MASK) && !defined(ALPHA_BLEND)
    colour.a = 1.0;
#endif
#if defined(UNLIT) || defined(NO_NORMALS)
    return Surface(vec3(0.0), colour.a, vertex_normal(), 1.0, 1.0, 0.0, colour.rgb + emitted_here());
#else
    vec2 finish = metallic_roughness_here();
    return Surface(colour.rgb, colour.a, shading_normal(), finish.x, finish.y, occlusion_here(), emitted_here());
#endif
}

// Call this last in main: after a discard, textures and derivatives are undefined. It gives the alpha to write.
float cut_out(float alpha) {
#ifdef ALPHA_MASK
    if (alpha < alpha_cutoff) discard;
    return 1.0;
#else
    return alpha;
#endif
}

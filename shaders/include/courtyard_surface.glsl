// What the courtyard is made of at this fragment, for use with courtyard.vert. Step 15e builds this.
uniform highp sampler2DArray patterns;

in vec3 world_position;
in vec3 world_normal;
flat in vec4 finish;
flat in float pattern;

struct CourtyardSurface {
    vec3 colour;  // the share of light that it gives back
    vec3 normal;
    float roughness;
};

// The two axes of the world that lie most nearly in a surface: across it, and up it.
mat2x3 axes_along(vec3 normal) {
    const vec3 x = vec3(1, 0, 0), y = vec3(0, 1, 0), z = vec3(0, 0, 1);
    bool faces_x = abs(normal.x) > abs(normal.z) + 0.01, is_level = abs(normal.y) > 0.7;
    return mat2x3(faces_x ? z : x, is_level ? (faces_x ? x : z) : y);
}

CourtyardSurface courtyard_surface() {
    const float tile_metres = 3.0;
    const vec3 mortar = vec3(0.7, 0.62, 0.48);
    mat2x3 axes = axes_along(world_normal);
    vec4 texel = texture(patterns, vec3(world_position * axes / tile_metres, pattern));
    vec2 slope = 2.0 * texel.xy - 1.0;
    vec3 colour = mix(finish.rgb, mortar, texel.w) * 2.0 * texel.z;
    return CourtyardSurface(colour, normalize(world_normal - axes * slope), finish.a);
}

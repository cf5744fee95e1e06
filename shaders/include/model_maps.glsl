// A material's numbers at a fragment: each is a factor, times a map if there is one. Step 16e builds this.

uniform vec4 base_colour_factor;
uniform vec3 emissive_factor;
uniform vec2 metallic_roughness_factor;
uniform float occlusion_strength, normal_scale, alpha_cutoff;
uniform sampler2D base_colour_map, emissive_map, metallic_roughness_map, occlusion_map, normal_map;
uniform int map_uv_sets[5];
uniform mat3 map_transforms[5];

in vec4 surface_uvs, surface_colour;

// Where to look a map up. They are numbered as the samplers are listed.
vec2 map_uv(int map) {
#ifdef MOVED_MAPS
    vec2 uv = map_uv_sets[map] == 0 ? surface_uvs.xy : surface_uvs.zw;
    return (map_transforms[map] * vec3(uv, 1.0)).xy;
#else
    return surface_uvs.xy;
#endif
}

vec4 base_colour_here() {
    vec4 colour = base_colour_factor;
#ifdef BASE_COLOUR_MAP
    colour *= texture(base_colour_map, map_uv(0));
#endif
#ifdef VERTEX_COLOURS
    colour *= max(surface_colour, 0.0);
#endif
    return colour;
}

vec3 emitted_here() {
#ifdef EMISSIVE_MAP
    return emissive_factor * texture(emissive_map, map_uv(1)).rgb;
#else
    return emissive_factor;
#endif
}

vec2 metallic_roughness_here() {
#ifdef METALLIC_ROUGHNESS_MAP
    return metallic_roughness_factor * texture(metallic_roughness_map, map_uv(2)).bg;
#else
    return metallic_roughness_factor;
#endif
}

float occlusion_here() {
#ifdef OCCLUSION_MAP
    return mix(1.0, texture(occlusion_map, map_uv(3)).r, occlusion_strength);
#else
    return 1.0;
#endif
}

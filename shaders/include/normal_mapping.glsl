// A normal that a picture has tilted. Step 16f builds this.
#include "model_maps.glsl"
#include "model_normal.glsl"

in vec4 surface_tangent;

// Its columns are the picture's right, the picture's up, and the normal.
mat3 tangent_frame(vec3 normal, vec4 tangent) {
    vec3 right = unit(tangent.xyz - normal * dot(normal, tangent.xyz));
    return mat3(right, tangent.w * cross(normal, right), normal);
}

vec3 shading_normal() {
#ifdef NORMAL_MAP
    vec3 tilted = (2.0 * texture(normal_map, map_uv(4)).xyz - 1.0) * vec3(normal_scale, normal_scale, 1.0);
    return side_seen() * unit(tangent_frame(side_seen() * vertex_normal(), surface_tangent) * tilted);
#else
    return vertex_normal();
#endif
}

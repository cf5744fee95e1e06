// The surface at the place where a ray has met a triangle.
#include "tree.glsl"
#include "unit.glsl"
#include "maps.glsl"

uniform sampler2D vertices;
uniform sampler2D materials;
const int entries_per_vertex = 4;

// One entry of the vertex table, blended between the triangle's corners.
vec4 blended(Hit hit, int entry) {
    vec4 a = table_entry(vertices, entries_per_vertex * int(corner_of(hit.shape, 0).w) + entry);
    vec4 b = table_entry(vertices, entries_per_vertex * int(corner_of(hit.shape, 1).w) + entry);
    vec4 c = table_entry(vertices, entries_per_vertex * int(corner_of(hit.shape, 2).w) + entry);
    return a + hit.weights.x * (b - a) + hit.weights.y * (c - a);
}

// A smoothed normal can face away from the eye, which no surface that is seen can do.
vec3 turned_to_eye(vec3 normal, vec3 to_eye) {
    return unit(normal + max(0.01 - dot(normal, to_eye), 0.0) * to_eye);
}

Spot spot_at(Ray ray, Hit hit) {
    vec3 a = corner_of(hit.shape, 0).xyz, b = corner_of(hit.shape, 1).xyz, c = corner_of(hit.shape, 2).xyz;
    vec3 face = unit(cross(unit(b - a), unit(c - a)));
    float side = dot(face, ray.direction) < 0.0 ? 1.0 : -1.0;
    float hair = 2e-6 * length(max(abs(a), max(abs(b), abs(c))));
    vec3 position = a + hit.weights.x * (b - a) + hit.weights.y * (c - a) + side * hair * face;

    vec4 first = blended(hit, 0);
    vec3 normal = first.xyz == vec3(0.0) ? face : unit(first.xyz);
    vec3 colour = clamp(blended(hit, 1).rgb, 0.0, 1.0);
    int material = int(first.w);
    vec4 glow = table_entry(materials, 3 * material), finish = table_entry(materials, 3 * material + 1);
#ifdef MAPS
    vec4 uvs = blended(hit, 2);
    colour *= map_at(material, colour_map, uvs).rgb;
    glow.rgb *= map_at(material, glow_map, uvs).rgb;
    finish.xy *= map_at(material, finish_map, uvs).bg;
    normal = tilted(normal, blended(hit, 3), finish.z, material, uvs);
#endif
    normal = turned_to_eye(side * normal, -ray.direction);
    bool unlit = glow.w > 0.0;
    if (unlit) return Spot(position, normal, vec3(0.0), colour + glow.rgb, 1.0, 1.0);
    return Spot(position, normal, colour, glow.rgb, finish.x, finish.y);
}

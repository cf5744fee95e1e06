// The surface at the place where a ray has met a triangle.
#include "steps/20f_triangles.glsl"
#include "unit.glsl"

uniform sampler2D vertices;
const int entries_per_vertex = 2;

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
    return Spot(position, turned_to_eye(side * normal, -ray.direction), colour, vec3(0.0), 0.0, 1.0);
}

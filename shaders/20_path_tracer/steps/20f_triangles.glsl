// Where a ray meets a triangle.
#include "float_table.glsl"
#include "spot.glsl"

uniform sampler2D corners;

vec4 corner_of(int triangle, int corner) {
    return table_entry(corners, 3 * triangle + corner);
}

// Changes the hit if this triangle is met sooner. The method is Moller and Trumbore's.
void try_triangle(Ray ray, int triangle, inout Hit hit) {
    const float overlap = 1e-6;  // so that rounding opens no cracks between neighbours
    vec3 a = corner_of(triangle, 0).xyz;
    vec3 to_b = corner_of(triangle, 1).xyz - a, to_c = corner_of(triangle, 2).xyz - a, from_a = ray.origin - a;
    vec3 across_c = cross(ray.direction, to_c), across_b = cross(from_a, to_b);
    float volume = dot(to_b, across_c);
    if (volume == 0.0) return;
    vec2 weights = vec2(dot(from_a, across_c), dot(ray.direction, across_b)) / volume;
    float reach = dot(to_c, across_b) / volume;
    bool inside = weights.x >= -overlap && weights.y >= -overlap && weights.x + weights.y <= 1.0 + overlap;
    if (inside && reach > 0.0 && reach < hit.reach) hit = Hit(reach, triangle, weights);
}

uniform int triangle_count;

Hit first_hit(Ray ray) {
    Hit hit = no_hit;
    for (int triangle = 0; triangle < triangle_count; ++triangle) try_triangle(ray, triangle, hit);
    return hit;
}

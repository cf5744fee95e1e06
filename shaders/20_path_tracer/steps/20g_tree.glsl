// Finds what a ray meets, by walking the tree that tree.hpp builds.
#include "triangles.glsl"

uniform sampler2D nodes;
uniform int root;

// How far the ray goes before it is inside the box. `slowness` is 1 over its direction.
float reach_to_box(vec3 origin, vec3 slowness, vec3 low, vec3 high) {
    vec3 to_low = (low - origin) * slowness, to_high = (high - origin) * slowness;
    vec3 ins = min(to_low, to_high), outs = max(to_low, to_high);
    float last_in = max(max(ins.x, ins.y), max(ins.z, 0.0)), first_out = min(min(outs.x, outs.y), outs.z);
    return last_in <= 1.000001 * first_out ? last_in : nowhere;
}

// With `any_will_do`, it stops at the first triangle that it finds, which may not be the nearest.
Hit walk_tree(Ray ray, bool any_will_do) {
    vec3 slowness = 1.0 / (ray.direction + 1e-20);
    Hit hit = no_hit;
    int stack[48];
    int waiting = 0, link = root;
    while (true) {
        if (link < 0) {
            try_triangle(ray, -1 - link, hit);
        } else {
            vec4 a = table_entry(nodes, 4 * link), b = table_entry(nodes, 4 * link + 2);
            float to_a = reach_to_box(ray.origin, slowness, a.xyz, table_entry(nodes, 4 * link + 1).xyz);
            float to_b = reach_to_box(ray.origin, slowness, b.xyz, table_entry(nodes, 4 * link + 3).xyz);
            if (max(to_a, to_b) < hit.reach) stack[waiting++] = int(to_a <= to_b ? b.w : a.w);
            link = int(to_a <= to_b ? a.w : b.w);
            if (min(to_a, to_b) < hit.reach) continue;
        }
        if (waiting == 0 || (any_will_do && hit.shape >= 0)) break;
        link = stack[--waiting];
    }
    return hit;
}

Hit first_hit(Ray ray) {
    return walk_tree(ray, false);
}

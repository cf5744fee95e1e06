// Lets rays through where a material's alpha says that there is nothing.
#include "mesh_spot.glsl"
#include "random.glsl"

bool is_solid(Hit hit) {
    int material = int(blended(hit, 0).w);
    vec4 rule = table_entry(materials, 3 * material + 2);  // whether it is masked, whether blended, and the cut-off
    float alpha = blended(hit, 1).a;
#ifdef MAPS
    alpha *= map_at(material, colour_map, blended(hit, 2)).a;
#endif
    return rule.x > 0.0 ? alpha >= rule.z : rule.y == 0.0 || alpha > random_pair().x;
}

Hit first_solid(Ray ray, bool any_will_do) {
#ifdef HOLES
    const int most_layers = 64;
    Hit hit = walk_tree(ray, false);
    for (int layer = 0; layer < most_layers && hit != no_hit && !is_solid(hit); ++layer) {
        vec3 met = along(ray, hit.reach);
        ray.origin = met + 4e-6 * (length(met) + hit.reach) * ray.direction;
        hit = walk_tree(ray, false);
    }
    return hit;
#else
    return walk_tree(ray, any_will_do);
#endif
}

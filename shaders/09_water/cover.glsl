// What covers the ground, from its height and its shape. `crags` and `tufts` are noise at two sizes.
#include "sand.glsl"
#include "scene.glsl"
#include "tile.glsl"

uniform float tree_line;  // in metres above sea level

// Sheared by height, so that a cliff is not one long smear.
vec4 crags_at(vec3 place) {
    return noise_at(place.xz + vec2(0.3, 0.12) * place.y, 1500.0);
}

// Metres above the tree line, which wanders, and climbs higher in the shelter of a hollow.
float alpine(vec3 place, vec4 shape, vec4 crags) {
    return place.y - tree_line + 250.0 * crags.z + 150.0 * shape.w;
}

// Soil slides off steep ground, and there is less of it higher up.
float rock_cover(vec3 place, vec4 shape, vec4 crags) {
    float steepness = dot(shape.xz, shape.xz) + 0.15 * crags.z + 0.15 * crags.w;
    return smoothstep(0.39, 0.45, steepness + 0.36 * smoothstep(-200.0, 400.0, alpine(place, shape, crags)));
}

// Trees stand back from the beach, and leave clearings.
float forest_cover(vec3 place, vec4 shape, vec4 crags) {
    float inland = smoothstep(1.5, 3.0, place.y - level);
    float clearing = smoothstep(0.2, 0.3, crags.z + 0.3 * crags.w);
    float too_high = smoothstep(-40.0, 40.0, alpine(place, shape, crags));
    return inland * (1.0 - clearing) * (1.0 - too_high) * (1.0 - rock_cover(place, shape, crags));
}

// Snow lies high up, on gentle slopes and in hollows.
float snow_cover(vec3 place, vec4 shape, vec4 crags) {
    float cold = min((place.y - tree_line - 190.0) / 1100.0, 0.26);
    float lying = smoothstep(0.97, 1.0, cold + shape.y - 0.3 * shape.w + 0.15 * crags.w);
    return lying * smoothstep(0.0, 80.0, place.y - tree_line);
}

vec3 ground_albedo(vec3 place, vec4 shape, vec4 crags, vec4 tufts) {
    const vec3 grass = vec3(0.06, 0.11, 0.022), hay = vec3(0.2, 0.16, 0.05), forest = vec3(0.028, 0.052, 0.018);
    const vec3 rock = vec3(0.15, 0.138, 0.122), snow = vec3(0.84, 0.85, 0.88);
    float above_water = place.y - level + 1.2 * tufts.z + 0.5 * tufts.w;
    vec3 albedo = mix(grass, hay, smoothstep(-0.3, 0.35, tufts.z + crags.z + 0.3 * shape.w));
    albedo = mix(albedo, forest, forest_cover(place, shape, crags));
    albedo = mix(albedo, rock, rock_cover(place, shape, crags)) * (1.0 + 1.2 * crags.w + 1.2 * tufts.w);
    albedo = mix(albedo, snow, snow_cover(place, shape, crags));
    return mix(sand_albedo(place.y - level) * (1.0 + 0.25 * tufts.w), albedo, smoothstep(1.5, 1.7, above_water));
}

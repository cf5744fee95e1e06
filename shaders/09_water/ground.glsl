// What covers the ground at a place, from its height and slope. The land and the trees both ask.
#include "scene.glsl"

uniform sampler2D ground_map;  // the normal's x and z, ridge or hollow, sunlight
uniform sampler2D land_tile;   // slope, height, tree crowns

struct Ground {
    vec2 tilt;     // the normal's x and z
    float ridge;   // above 0 on a ridge, below in a hollow
    float sunlight;
    vec4 crags;    // noise about zero
    float alpine;  // metres above the tree line, roughly
    float rock;
    float forest;
};

// `detail` runs from 1, near by, to 0 where the noise would be finer than a pixel.
Ground ground_at(Scene scene, vec3 position, float detail) {
    Ground ground;
    vec4 map = texture(ground_map, on_map(scene, position.xz));
    ground.tilt = 2.0 * map.xy - 1.0;
    ground.ridge = 2.0 * map.z - 1.0;
    ground.sunlight = map.a;
    // Sheared by height, so that a cliff is not one long smear.
    ground.crags = detail * (texture(land_tile, (position.xz + vec2(0.3, 0.12) * position.y) / 2300.0) - 0.5);

    float steep = dot(ground.tilt, ground.tilt) + 0.3 * ground.crags.z + 0.1 * ground.crags.w;
    ground.alpine = position.y - scene.tree_line + 300.0 * ground.crags.z;
    ground.rock = ramp(0.39, 0.45, steep + 0.1 * ground.ridge + 0.36 * ramp(-150.0, 350.0, ground.alpine));
    float inland = min((position.y - scene.level - 1.2) / 14.0, 0.36 + ground.crags.z - 0.2 * ground.ridge);
    ground.forest = ramp(40.0, -40.0, ground.alpine + 150.0 * ground.ridge) * ramp(0.0, 0.12, inland) * (1.0 - ground.rock);
    return ground;
}

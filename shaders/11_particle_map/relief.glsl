// Raises a point, and lights it by its slope.
#include "place.glsl"

uniform vec2 picture_size;
uniform float relief;

float longer_side() {
    return max(picture_size.x, picture_size.y);
}

vec3 raised_home() {
    return cell * vec3(home.x, relief * longer_side() * home.y, home.z);
}

// The slope as it is drawn: cells upwards for each cell along x, and along z.
vec2 steepness() {
    return relief * longer_side() * slope;
}

// 1 on level ground.
float hill_shade() {
    const vec3 to_sun = vec3(-0.62, 0.6, -0.5);
    const float ambient = 0.25;
    vec3 normal = normalize(vec3(-steepness().x, 1.0, -steepness().y));
    return mix(ambient, 1.0, max(dot(normal, to_sun), 0.0) / to_sun.y);
}

const float exact_width = 1.01;  // cells; a hair over 1, so that rounding leaves no cracks

float gapless_width() {
    const float on_the_level = 0.12, for_steepness = 0.45, at_most = 1.6;  // extra cells
    return exact_width + min(on_the_level + for_steepness * length(steepness()), at_most);
}

// One step in the life of one particle.
#include "cell.glsl"
#include "field.glsl"
#include "life.glsl"
#include "view.glsl"

uniform float step_radians;  // how far the top speed carries a particle in this step
uniform mat3 earth_from_patch;
uniform vec2 patch_low, patch_span;  // in longitude and in height

vec3 birthplace(int index) {
    vec2 place = patch_low + patch_span * within_own_cell(index);
    float height = place.y;
    float from_axis = sqrt(max(1.0 - height * height, 0.0));
    return earth_from_patch * vec3(from_axis * sin(place.x), height, from_axis * cos(place.x));
}

// Where the wind takes `point`, given the wind that is blowing there.
vec3 advect(vec3 point, vec2 blowing) {
    vec3 velocity = along_ground(point, blowing);
    vec3 half_way = normalize(point + 0.5 * step_radians * velocity);
    vec2 there = wind_at(half_way);
    if (has_data(there)) velocity = along_ground(half_way, there);
    return normalize(point + step_radians * velocity);
}

// The particle after this step. `from` is the pixel where the step began; its z is negative if nothing should be drawn.
vec4 live(int index, vec4 stored, out vec3 from) {
    vec4 particle = aged(index, stored, birthplace(index));
    vec2 blowing = wind_at(particle.xyz);
    from = has_data(blowing) ? pixel_of(particle.xyz) : vec3(-1.0);
    return vec4(advect(particle.xyz, has_data(blowing) ? blowing : vec2(0.0)), particle.w);
}

// One step in the life of one particle. Both methods call this, and differ only in how they store what it gives.
#include "field.glsl"
#include "hash.glsl"
#include "mark.glsl"
#include "packing.glsl"
#include "view.glsl"

uniform sampler2D wind;  // 1 is the top of the colour scale
uniform FieldLayout wind_layout;
uniform float step_radians;  // how far a wind of 1 carries a particle in this step

uniform mat3 earth_from_patch;  // see Patch in map_view.hpp
uniform vec4 patch_bounds;      // its low corner and its span
uniform int count;

uniform uint life_clock;  // goes up by 65536 in a lifetime
uniform uint life_step;   // how much of that was in this step

// Where the wind takes `point`, given the wind that is blowing there.
vec3 advect(vec3 point, vec2 east_north) {
    vec3 velocity = along_ground(point, east_north);
#if STREAKS
    // The wind half-way along the step is a far better guide to a curve than the wind at its start.
    vec3 half_way = normalize(point + 0.5 * step_radians * velocity);
    vec2 there = field_at(wind, wind_layout, half_way);
    if (has_data(there)) velocity = along_ground(half_way, there);
#endif
    return normalize(point + step_radians * velocity);
}

// The patch is cut into 64 bands, and each band into one cell for each particle, so the particles are spread evenly
// and neighbours in the buffer are neighbours on the screen.
vec3 birthplace(int index, vec2 random) {
    float along = (float(index) + random.x) * (64.0 / float(count));
    vec2 place = patch_bounds.xy + patch_bounds.zw * vec2(fract(along), (floor(along) + random.y) / 64.0);
    float z = place.y;
    return earth_from_patch * vec3(sqrt(max(1.0 - z * z, 0.0)) * vec2(cos(place.x), sin(place.x)), z);
}

// Moves a particle on, and gives the mark that it leaves behind.
Mark live(int index, inout vec2 stored) {
    vec3 point = unpacked_point(stored);
    uint own = hash(uint(index) + 1u);
    uint lived = life_clock + (own & 0xffffu);  // the high half counts lives; the low half is the age in this one
    vec2 east_north = field_at(wind, wind_layout, point);
    vec3 from = pixel_of(point);
    Mark mark = Mark(from.xy, vec2(0.0), 1.0);
    point = advect(point, has_data(east_north) ? east_north : vec2(0.0));

#if STREAKS
    mark.reach = 0.5 * (pixel_of(point).xy - from.xy);
    mark.middle += mark.reach;
    // Some are brighter than others. All fade in and out, and fade where the map squeezes them together at the rim
    // of the globe, or stretches their steps too far to be joined up.
    float age = halves(lived).y;
    mark.strength = mix(0.25, 1.0, halves(own).x) * min(1.0, 8.0 * min(age, 1.0 - age));
    mark.strength *= smoothstep(0.0, 0.7, from.z) * (1.0 - smoothstep(1.0, 2.0, length(mark.reach)));
#endif

    if (!has_data(east_north) || from.z < 0.0) mark.middle = vec2(-8.0);
    // Worked out whether it is needed or not: in software, a uniform costs ten times as much inside an `if`.
    vec3 home = birthplace(index, halves(hash(own + (lived >> 16))));
    stored = packed_point(mix(point, home, bvec3((lived & 0xffffu) < life_step)));
    return mark;
}

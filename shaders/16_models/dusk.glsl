// The light in the courtyard after sunset: a little from the sky, and the rest from lanterns.
#include "courtyard_light.glsl"
#include "paint.glsl"
#include "shadow.glsl"
#include "tone.glsl"

const vec3 flame = vec3(1.0, 0.52, 0.18);
const vec3 twilight = vec3(0.02, 0.055, 0.17);
const int lamp_count = 4;
uniform vec3 lamps[lamp_count];

// The lamps as one: the direction towards each, times its strength here, added up.
vec3 all_lamps_at(vec3 position) {
    const float at_one_metre = 20.0, lamp_size_squared = 2.0, reach_squared = 6.0;
    vec3 sum = vec3(0.0);
    for (int i = 0; i < lamp_count; ++i) {
        vec3 offset = lamps[i] - position;
        float squared = dot(offset, offset) + lamp_size_squared;
        sum += at_one_metre / squared * exp(-squared / reach_squared) * unit(offset);
    }
    return sum;
}

vec3 dusk_light(Paint paint, vec3 position, vec3 normal, vec3 to_eye) {
    const float left_in_shadow = 0.25;
    vec3 light = (paint.matte + paint.gloss) * twilight * openness(position, normal) * (0.6 + 0.4 * normal.y);
    vec3 lamplight = all_lamps_at(position);
    light += flame * length(lamplight) * share_reflected(paint, normal, to_eye, unit(lamplight));
    return light * mix(left_in_shadow, 1.0, out_of_shadow(position, normal));
}

// What the damp air round the lanterns adds to a ray that is so many metres long.
vec3 halos(vec3 eye, vec3 ray, float metres) {
    const float dampness = 0.02, core_squared = 0.13;
    float sum = 0.0;
    for (int i = 0; i < lamp_count; ++i) {
        vec3 miss = lamps[i] - eye - ray * clamp(dot(lamps[i] - eye, ray), 0.0, metres);
        float squared = dot(miss, miss) + core_squared;
        sum += dampness / (squared * squared);
    }
    return flame * sum;
}

vec3 seen_at_dusk(Paint paint, vec3 extra, vec3 position, vec3 normal, vec3 eye_offset) {
    vec3 to_eye = unit(eye_offset), air = halos(position + eye_offset, -to_eye, length(eye_offset));
    return tone_map(dusk_light(paint, position, normal, to_eye) + extra + air);
}

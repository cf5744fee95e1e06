// Each look-up answers from 0, in shadow, to 1, in the light.
#include "depths.glsl"

uniform float bias_texels;
uniform int taps;  // look-ups along each side of a square

// Asks about a place a little off the surface, so that the surface does not shadow itself. A wider filter needs more.
vec3 biased(vec3 position, vec3 normal, vec3 to_light, float texel_metres) {
    return position + bias_texels * texel_metres * (0.5 * float(taps + 1) * normal + to_light);
}

vec2 tap_offset(int tap) {
    float row = floor((float(tap) + 0.5) / float(taps));
    return vec2(float(tap) - row * float(taps), row) - 0.5 * float(taps - 1);
}

float lit_in_map(sampler2DShadow map, mat4 clip_from_world, vec3 position) {
    vec4 clip = clip_from_world * vec4(position, 1.0);
    vec3 place = 0.5 + 0.5 * clip.xyz / clip.w;
    vec2 texel = 1.0 / vec2(textureSize(map, 0));
    float sum = 0.0;
    int tap = 0;
    do {
        sum += textureLod(map, vec3(place.xy + texel * tap_offset(tap), place.z), 0.0);
    } while (++tap < taps * taps);
    return sum / float(taps * taps);
}

// `texel` is the angle that one texel spans, in radians.
float lit_in_cube(samplerCubeShadow map, vec2 near_far, vec3 from_light, float texel) {
    // Any two directions across the ray will do for spreading the look-ups.
    vec3 right = texel * length(from_light) * normalize(cross(from_light, vec3(0.01, 1.0, 0.02)));
    vec3 up = cross(right, normalize(from_light));
    float sum = 0.0;
    int tap = 0;
    do {
        vec2 offset = tap_offset(tap);
        vec3 ray = from_light + offset.x * right + offset.y * up;
        sum += texture(map, vec4(ray, depth_from_metres(ahead_in_cube(ray), near_far)));
    } while (++tap < taps * taps);
    return sum / float(taps * taps);
}

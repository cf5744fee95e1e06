// A whirl for the points to wait in, and their way home from it.
#include "timing.glsl"

// `spot` is the point's place in the picture, from -1 to 1 each way. The answer is about 1 across.
vec3 in_the_whirl(vec2 spot, vec3 random) {
    const float half_turn = 3.1416, winding_radians = 5.0, arm_width_radians = 0.9;
    float out_along = abs(spot.x) + 0.05 * random.x;
    float angle = (spot.x < 0.0 ? half_turn : 0.0) + winding_radians * out_along + arm_width_radians * spot.y;
    float radius = 0.04 + 0.6 * out_along, height = 0.1 * (1.0 - out_along);
    float fuzz = 0.04 + 0.3 * random.y * random.y * random.z;
    return vec3(radius * cos(angle), height, radius * sin(angle)) + fuzz * (random - 0.5);
}

vec2 turned(vec2 place, float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * place;
}

// Moves a point from its home to where it is now, and returns how far away that is, from 0 to 1.
float fly(inout vec3 position, vec2 spot, vec4 random, float picture_length) {
    const float whirl_share = 0.55, ragged = 0.15, spin_radians = 1.6, arc = 0.9;
    float away = away_from_home(mix(0.5 + 0.5 * spot.x, random.w, ragged));
    position = mix(position, whirl_share * picture_length * in_the_whirl(spot, random.xyz), away);
    position.xz = turned(position.xz, spin_radians * amplitude * away);
    position.y += arc * away * (1.0 - away);
    return away;
}

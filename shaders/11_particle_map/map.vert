#include "place.glsl"
#include "timing.glsl"

uniform vec2 picture_size;
uniform float relief;
uniform float tilt;  // 0 when the picture is seen face on, and 1 when it is seen well from the side
uniform float eye_distance;

const vec3 to_sun = vec3(-0.62, 0.6, -0.5);

// Where a point waits: in a whirl of two arms, wound from the picture's rows and columns.
vec3 in_the_whirl(vec2 across_and_down, vec3 random) {
    float out_along = abs(across_and_down.x) + 0.05 * random.x;
    float angle = (across_and_down.x < 0.0 ? 3.1416 : 0.0) + 0.9 * across_and_down.y + 5.0 * out_along;
    vec3 fuzz = (random - 0.5) * (0.04 + 0.3 * random.y * random.y * random.z);
    return fuzz + vec3(cos(angle), 0.0, sin(angle)) * (0.04 + 0.6 * out_along) + vec3(0.0, 0.1 - 0.1 * out_along, 0.0);
}

void main() {
    float side = max(picture_size.x, picture_size.y);
    vec3 settled = cell * vec3(home.x, relief * side * home.y, home.z);
    // Face on, a raised point moves straight towards the eye, so that it stays over its own pixel.
    float shrink = mix(1.0 - settled.y / eye_distance, 1.0, tilt);
    settled.xz *= shrink;

    vec2 steepness = relief * side * slope;
    float sunlight = max(dot(normalize(vec3(-steepness.x, 1.0, -steepness.y)), to_sun), 0.0) / to_sun.y;
    float shade = mix(1.0, 0.25 + 0.75 * sunlight, tilt);
    float width = shrink * (1.01 + tilt * min(0.12 + 0.45 * length(steepness), 1.6));  // slopes pull points apart

    vec4 random = dice(home.xz);
    vec2 across_and_down = 2.0 * home.xz / picture_size;
    float away = away_from_home(0.85 * (0.5 + 0.5 * across_and_down.x) + 0.15 * random.w);
    vec3 position = mix(settled, 0.55 * cell * side * in_the_whirl(across_and_down, random.xyz), away);
    float turn = 1.6 * amplitude * away;
    position.xz = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * position.xz;
    position.y += 0.9 * away * (1.0 - away);  // an arc, like a thrown ball's

    place_point(position, mix(width, 0.6, away) * cell, mix(shade, 1.25, away) * colour.rgb);
}

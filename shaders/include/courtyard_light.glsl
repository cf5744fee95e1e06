// The light that leaves a surface in the courtyard, by sun and sky. It may be above 1. Step 15h builds this.
#include "lights.glsl"
#include "shadow_map.glsl"
#include "sky.glsl"

uniform highp sampler2DShadow sun_map;
uniform mat4 sun_from_world;

float sunlight_at(vec3 position, vec3 normal) {
    const float bias_metres = 0.04;
    vec3 place = place_in_map(sun_from_world, biased(position, normal, to_sun, bias_metres));
    return lit_in_map(sun_map, place);
}

// A guess at how much of the open air a surface sees: less under a gallery's roof, and less at the foot of a wall.
float openness(vec3 position, vec3 normal) {
    const vec2 columns = vec2(7.5, 10.5);
    const float eaves = 5.0, back_wall = 3.2;
    vec2 beyond = vec2(position.x, abs(position.z)) - columns;
    float metres_in = max(beyond.x, beyond.y);
    float roofed = position.y < eaves && metres_in < back_wall ? smoothstep(-1.5, back_wall, metres_in) : 0.0;
    float foot = (1.0 - abs(normal.y)) / (1.0 + 3.0 * abs(position.y));
    return (1.0 - roofed * (0.25 + 0.12 * position.y)) * (1.0 - 0.45 * foot);
}

// From the sky, and from the sunlit walls and paving, which warm it.
vec3 ambient_light(vec3 position, vec3 normal) {
    const vec3 bounced = vec3(0.19, 0.125, 0.08);
    vec3 sky = 0.4 * zenith_colour + 0.2 * horizon_colour, ground = bounced * sun_colour;
    return openness(position, normal) * hemisphere_light(sky + 0.4 * ground, ground, normal);
}

// Blinn and Phong's, scaled so that a tighter one is brighter.
float sun_highlight(vec3 normal, vec3 to_eye, float roughness) {
    const float mirrored_share = 0.04;
    float squared = max(roughness * roughness, 0.01), shininess = 2.0 / (squared * squared);
    vec3 halfway = normalize(to_sun + 1.0001 * to_eye);
    return mirrored_share * (shininess + 8.0) / 8.0 * pow(clamp(dot(normal, halfway), 0.0, 1.0), shininess);
}

vec3 courtyard_light(vec3 position, vec3 normal, vec3 to_eye, vec3 colour, float roughness) {
    vec3 sun = sun_colour * facing(normal, to_sun) * sunlight_at(position, normal);
    return colour * (sun + ambient_light(position, normal)) + sun * sun_highlight(normal, to_eye, roughness);
}

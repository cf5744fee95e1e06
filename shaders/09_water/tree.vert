// Each tree is one upright triangle that turns to face the eye. Where no forest grows it shrinks to nothing.
#include "ground.glsl"
#include "view.glsl"

layout(location = 0) in vec4 tree;  // where it stands, and its height; the same for all three corners
out vec2 shape;                     // across, from -1 to 1 at the foot; and up, from 0 to 1
flat out vec3 shaded_colour;
flat out vec3 sunlit_colour;
flat out vec3 style;  // which side the sun is on, a random number, and its height in pixels

void main() {
    Ground ground = ground_at(given, tree.xyz, 1.0);
    float height = tree.w * ramp(0.3, 0.8, ground.forest);
    float random = fract(tree.x * 0.731 + tree.z * 0.377);
    vec3 offset = tree.xyz - given.eye;
    vec3 right = normalize(vec3(-offset.z, 0.0, offset.x + 1e-3));

    int corner = gl_VertexID % 3;
    shape = corner == 2 ? vec2(0.0, 1.1) : vec2(2.6 * float(corner) - 1.3, -0.05);
    vec3 position = offset + height * (right * shape.x * (0.17 + 0.07 * random) + vec3(0.0, shape.y, 0.0));
    gl_Position = clip_from_offset * vec4(position, 1.0);

    vec3 albedo = mix(vec3(0.022, 0.048, 0.022), vec3(0.062, 0.082, 0.02), random * random);
    vec3 clear = clearness(given, length(offset));
    shaded_colour = mix(haze_towards(given, offset), 0.8 * albedo * skylight(given), clear);
    float from_front = 0.75 - 0.3 * dot(normalize(offset), given.to_sun);
    sunlit_colour = albedo * given.sun_colour * ground.sunlight * from_front * clear;
    style = vec3(dot(right, given.to_sun), random, height / (length(offset) * given.pixel_radians));
}

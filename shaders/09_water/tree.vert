// Each tree is one upright triangle that turns to face the eye. Where no forest grows it shrinks to nothing.
#include "chart.glsl"
#include "cover.glsl"
#include "shape.glsl"
#include "sky.glsl"

layout(location = 0) in vec2 corner;  // across, from -1 to 1 at the foot; and up, from 0 to 1
layout(location = 1) in vec4 tree;    // where it stands, and its height
out vec2 on_tree;
flat out float character;  // a number from 0 to 1 of its own
flat out vec3 shaded_colour;
flat out vec3 sunlit_colour;
flat out float sun_side;  // 1 if the sun is to the right, -1 if to the left

void main() {
    const vec3 dark = vec3(0.022, 0.048, 0.022), pale = vec3(0.062, 0.082, 0.02);
    const float slenderness = 0.2;
    float height = tree.w * smoothstep(0.3, 0.8, forest_cover(tree.xyz, shape_at(tree.xz), crags_at(tree.xyz)));
    vec3 offset = tree.xyz - eye;
    vec3 right = normalize(vec3(-offset.z, 0.0, offset.x + 0.001));
    vec3 position = tree.xyz + height * (slenderness * corner.x * right + vec3(0.0, corner.y - 0.05, 0.0));
    gl_Position = clip_from_world * vec4(position, 1.0);

    on_tree = corner;
    character = fract(0.731 * tree.x + 0.377 * tree.z);
    sun_side = dot(right, to_sun);
    vec3 albedo = mix(dark, pale, character * character);
    float sunlight = sunlight_at(tree.y + 0.5 * height, chart_at(tree.xz));
    shaded_colour = through_haze(0.8 * albedo * daylight_on(vec3(0.0, 1.0, 0.0), 0.0), offset);
    sunlit_colour = through_haze(0.8 * albedo * daylight_on(to_sun, sunlight), offset);
}

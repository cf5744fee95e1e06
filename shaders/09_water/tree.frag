// Cuts a fir out of its triangle: tiers of drooping branches, lit from one side.
#include "tile.glsl"

in vec2 on_tree;
flat in float character;
flat in vec3 shaded_colour;
flat in vec3 sunlit_colour;
flat in float sun_side;
out vec4 pixel;

// About zero: more at the tips of a tier of branches, and less in the gap above it.
float branches() {
    const float droop = 0.07, tiers = 12.0;
    float along = on_tree.y + droop * abs(on_tree.x);
    vec4 noise = noise_at(vec2(0.15 * on_tree.x, along) + 30.0 * character, 2.5);
    return 0.6 * (0.5 - fract(tiers * along + 4.0 * noise.z)) + 1.1 * noise.w;
}

void main() {
    float branch = branches();
    float half_width = (1.0 - on_tree.y) * (0.8 + 0.5 * branch) * clamp(0.25 + 7.0 * on_tree.y, 0.08, 1.0);
    if (abs(on_tree.x) > half_width) discard;
    float towards_sun = sun_side * on_tree.x / (1.05 - on_tree.y);
    float lit = clamp(0.3 + 0.7 * towards_sun + 0.9 * branch, 0.0, 1.0) * (0.35 + 0.65 * on_tree.y);
    pixel = vec4(mix(shaded_colour * (1.0 + 0.6 * branch), sunlit_colour, lit), 1.0);
}

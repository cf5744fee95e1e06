// Cuts a fir out of its triangle: tiers of drooping branches, lit from one side.
uniform sampler2D land_tile;

in vec2 shape;
flat in vec3 shaded_colour;
flat in vec3 sunlit_colour;
flat in vec3 style;
out vec4 pixel;

void main() {
    // Branches finer than pixels would flicker, so a distant tree is a plain cone.
    float near = clamp(style.z / 30.0 - 0.3, 0.0, 1.0);
    float along_branch = shape.y + 0.07 * abs(shape.x);
    vec4 noise = near * (texture(land_tile, vec2(0.035 * shape.x, 0.2 * along_branch) + 7.0 * style.y) - 0.5);
    float branch = near * (0.5 - fract(along_branch * (10.0 + 5.0 * style.y) + 2.5 * noise.z)) * 0.6 + 1.3 * noise.w;

    float half_width = (1.0 - shape.y) * (0.8 + 0.5 * branch) * min(0.25 + 7.0 * shape.y, 1.0);
    float cover = clamp((half_width - abs(shape.x)) * 0.2 * style.z + 0.4, 0.0, 1.0);
    float lit = clamp(0.3 + 0.7 * style.x * shape.x / (1.05 - shape.y) + 0.9 * branch, 0.0, 1.3) * (0.35 + shape.y);
    pixel = vec4(shaded_colour * (1.0 + 0.6 * branch) + sunlit_colour * lit, 1.0) * cover;
}

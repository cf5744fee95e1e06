// For showing the quadtree itself.
uniform vec3 level_colour;

// 1 on the edges of the square from 0 to 1, fading to 0 a little over a pixel inside it.
float outline(vec2 square_uv) {
    vec2 pixels = min(square_uv, 1.0 - square_uv) / max(fwidth(square_uv), 1e-7);
    return 1.0 - smoothstep(0.3, 1.3, min(pixels.x, pixels.y));
}

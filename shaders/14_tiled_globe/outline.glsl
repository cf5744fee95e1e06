// Lines round the edges of squares.

// 1 where either coordinate is a whole number, fading to 0 a little over a pixel away.
float outline(vec2 squares) {
    vec2 pixels = abs(squares - round(squares)) / max(fwidth(squares), 1e-7);
    return 1.0 - smoothstep(0.3, 1.3, min(pixels.x, pixels.y));
}

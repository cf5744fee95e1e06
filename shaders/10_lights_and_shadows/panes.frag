// The window's slide, one metre square: white where there is glass, and black for the wall and the bars.
in vec2 uv;
out vec4 pixel;

// 1 between the two edges, with a soft border.
float between(float low, float high, float metres) {
    const float blur_metres = 0.003;
    return smoothstep(-blur_metres, blur_metres, min(metres - low, high - metres));
}

void main() {
    vec2 metres = uv - 0.5;
    float columns = between(-0.37, 0.02, metres.x) + between(0.036, 0.41, metres.x);
    float rows = between(-0.36, 0.102, metres.y) + between(0.118, 0.27, metres.y);
    pixel = vec4(columns * rows);
}

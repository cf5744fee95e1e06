// What a sprite's fragment shader is told, and how it draws a smooth edge.
in vec2 local;
in vec3 world_position;
in vec4 clip_position;
out vec4 pixel;

float pixel_metres() {
    return max(length(dFdx(local)), 1e-6);
}

// How much of this pixel is past a line, given how far its centre is past it.
float cover(float metres) {
    return clamp(0.5 + metres / pixel_metres(), 0.0, 1.0);
}

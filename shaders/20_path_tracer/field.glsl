// A scene as a distance field: for any point, how far it is to the nearest surface.

float to_ball(vec3 point, float radius) {
    return length(point) - radius;
}

// A ring that lies flat, round the y axis.
float to_ring(vec3 point, float radius, float thickness) {
    return length(vec2(length(point.xz) - radius, point.y)) - thickness;
}

// Like min, but where the two are within `reach` of each other they melt together.
float melted(float a, float b, float reach) {
    float overlap = max(reach - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / (4.0 * reach);
}

float to_sculpture(vec3 point) {
    float ring = to_ring(point.xzy - vec3(0.0, 0.0, 1.0), 0.8, 0.2);
    float drop = to_ball(point - vec3(0.0, 0.72, 0.0), 0.3);
    return melted(melted(ring, drop, 0.35), to_ball(point - vec3(0.95, 0.4, 0.35), 0.4), 0.35);
}

float to_scene(vec3 point) {
    return min(to_sculpture(point), point.y);
}

// Measuring shapes on the screen, in the desktop's points.
uniform float pixel_ratio;

// How much of a pixel a shape covers, when the pixel's centre is so far inside its edge.
float coverage(float inside_points) {
    return clamp(0.5 + inside_points * pixel_ratio, 0.0, 1.0);
}

float distance_to_segment(vec2 point, vec4 ends) {
    vec2 along = ends.zw - ends.xy;
    float nearest = clamp(dot(point - ends.xy, along) / (dot(along, along) + 1e-6), 0.0, 1.0);
    return distance(point, ends.xy + nearest * along);
}

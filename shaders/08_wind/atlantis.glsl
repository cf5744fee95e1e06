// Atlantis: Mollweide's equal-area ellipse, with its long axis along a meridian. Not required reading.
// This file is compiled as C++ too, so its numbers end in f.

const vec2 ellipse_radii = vec2(2.82842712f, 1.41421356f);  // its area is the sphere's

// A parallel is a straight cut across the ellipse. A cut that spans this angle takes off the area of the polar cap.
float angle_of_cut(float sine_of_latitude) {
    float area = half_turn * max(1.0f - sine_of_latitude, 1e-12f);
    float angle = pow(6.0f * area, 1.0f / 3.0f);
    for (int pass = 0; pass < 3; ++pass) {
        if (angle > 0.05f) angle -= (angle - sin(angle) - area) / (1.0f - cos(angle));
    }
    return angle;
}

vec2 project_atlantis(vec3 seen) {
    vec3 turned = vec3(-seen.y, seen.x, seen.z);
    float half_cut = 0.5f * angle_of_cut(abs(turned.y));
    return ellipse_radii * vec2(lon_lat_of(turned).x / half_turn * sin(half_cut), sign(turned.y) * cos(half_cut));
}

vec4 unproject_atlantis(vec2 map) {
    float reach = length(map / ellipse_radii);
    vec2 disc = map / ellipse_radii / max(reach, 1.0f);
    float half_width = sqrt(max(1.0f - disc.y * disc.y, 1e-12f));
    float height = clamp((atan(disc.y, half_width) + disc.y * half_width) / quarter_turn, -1.0f, 1.0f);
    vec3 turned = point_at(vec2(half_turn * disc.x / half_width, asin(height)));
    return vec4(turned.y, -turned.x, turned.z, (reach - 1.0f) * ellipse_radii.y);
}

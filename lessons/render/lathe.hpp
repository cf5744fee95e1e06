// Smooth curves through a few points, and the round things that can be made from them. Step 10g builds this.
#pragma once

#include "lessons/render/sheet.hpp"

using Curve = std::vector<glm::vec2>;

/// A Catmull-Rom spline, from the first point at 0 to the last at 1. It needs at least two.
inline glm::vec2 point_along(const Curve& points, float part) {
    const int last = static_cast<int>(points.size()) - 1;
    const int from = glm::clamp(static_cast<int>(part * last), 0, last - 1);
    const float t = part * last - from;
    const auto slope = [&](int i) { return 0.5f * (points[std::min(i + 1, last)] - points[std::max(i - 1, 0)]); };
    const glm::vec2 eased = glm::mix(points[from], points[from + 1], t * t * (3.0f - 2.0f * t));
    return eased + t * (1.0f - t) * ((1.0f - t) * slope(from) - t * slope(from + 1));
}

/// Spins an outline about the y axis. Its points are radii and heights, from the top down.
inline Mesh make_lathed(int columns, int rows, const Curve& outline) {
    return make_sheet(columns, rows, [&](glm::vec2 uv) {
        const glm::vec2 radius_and_height = point_along(outline, uv.y);
        return radius_and_height.x * round_y(uv.x) + glm::vec3(0.0f, radius_and_height.y, 0.0f);
    });
}

/// A rod with open ends, bent along a path in the xy plane.
inline Mesh make_tube(int columns, int rows, const Curve& path, float radius) {
    return make_sheet(columns, rows, [&](glm::vec2 uv) {
        const glm::vec2 ahead = glm::normalize(point_along(path, uv.y + 0.01f) - point_along(path, uv.y - 0.01f));
        const glm::vec3 out = radius * round_y(uv.x);
        return glm::vec3(point_along(path, uv.y) + out.x * glm::vec2(-ahead.y, ahead.x), out.z);
    });
}

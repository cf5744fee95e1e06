#include "lessons/07_solar_system/shapes.hpp"

#include <glm/gtc/constants.hpp>

Mesh make_ring(float inner, float outer) {
    constexpr int sides = 48;
    const float half_side = glm::pi<float>() / sides;
    std::vector<glm::vec3> corners;
    for (int side = 0; side <= sides; ++side) {
        const float angle = 2.0f * half_side * static_cast<float>(side % sides);
        const glm::vec3 outward(std::sin(angle), 0.0f, std::cos(angle));
        corners.push_back(outward * inner);
        corners.push_back(outward * outer / std::cos(half_side));
    }
    return {corners, {3}};
}

std::vector<RibbonVertex> orbit_ribbon(const View& view, Body body) {
    // The points start at the body and crowd towards it from both sides. Spaced evenly, they would leave
    // the line thousands of kilometres from its planet, and turn a visible corner beside it.
    constexpr int steps = 192;
    std::vector<double> laps(steps + 1);
    for (int i = 0; i <= steps; ++i) laps[i] = glm::smoothstep(0.0, 1.0, static_cast<double>(i) / steps);
    const std::vector<glm::dvec3> trail = trail_au(body, view.date, laps);

    const glm::dvec3 body_from_eye = view.from_eye_au(body);
    const double factor = view.scale.orbit_factor(body), radius_au = view.radius_au(body);
    std::vector<RibbonVertex> ribbon;
    for (int i = 0; i <= steps; ++i) {
        const glm::dvec3 from_body = (trail[i] - trail[0]) * factor;
        const glm::dvec3 along = glm::normalize(trail[std::min(i + 1, steps)] - trail[std::max(i - 1, 0)]);
        for (const float side : {-1.0f, 1.0f}) {
            ribbon.push_back({body_from_eye + from_body, along, side, static_cast<float>(laps[i]),
                              static_cast<float>(glm::length(from_body) / radius_au)});
        }
    }
    return ribbon;
}

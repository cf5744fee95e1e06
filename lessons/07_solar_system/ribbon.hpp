// The vertices of an orbit's line.
#pragma once

#include <vector>

#include "lessons/07_solar_system/viewpoint.hpp"

/// Two of these stand at each point of an orbit, and orbit.vert moves them apart. The layout is {3, 3, 3}.
struct RibbonVertex {
    glm::vec3 from_eye_au;
    glm::vec3 along;
    float side;  ///< -1 or 1
    float laps_behind;
    float radii_away;  ///< from the body
};

constexpr int ribbon_steps = 192;

/// The points start at the body, and crowd towards it from both sides.
inline double laps_at(int step) {
    return glm::smoothstep(0.0, 1.0, static_cast<double>(step) / ribbon_steps);
}

inline std::vector<glm::dvec3> trail_au(Body body, Date date) {
    constexpr double month_days = 27.321662;
    std::vector<glm::dvec3> trail(ribbon_steps + 1);
    if (body == Moon) {
        for (int i = 0; i <= ribbon_steps; ++i) {
            trail[i] = moon_position_au(Date{date.days_since_j2000 - laps_at(i) * month_days});
        }
    } else {
        const Orbit orbit(elements_of(body, date));
        for (int i = 0; i <= ribbon_steps; ++i) trail[i] = orbit.point_au(laps_at(i));
    }
    return trail;
}

/// A triangle strip once round the body's orbit.
inline std::vector<RibbonVertex> orbit_ribbon(const Viewpoint& view, Body body) {
    const std::vector<glm::dvec3> trail = trail_au(body, view.date);
    const glm::dvec3 body_from_eye = view.from_eye_au(body);
    const double factor = view.scale.orbit_factor(body), radius_au = view.radius_au(body);
    std::vector<RibbonVertex> ribbon;
    for (int i = 0; i <= ribbon_steps; ++i) {
        const glm::dvec3 from_body = (trail[i] - trail[0]) * factor;
        const glm::dvec3 along = glm::normalize(trail[std::min(i + 1, ribbon_steps)] - trail[std::max(i - 1, 0)]);
        const auto radii_away = static_cast<float>(glm::length(from_body) / radius_au);
        for (const float side : {-1.0f, 1.0f}) {
            ribbon.push_back({body_from_eye + from_body, along, side, static_cast<float>(laps_at(i)), radii_away});
        }
    }
    return ribbon;
}

// The camera's path from one pose to another.
#pragma once

#include "lessons/07_solar_system/pose.hpp"

/// The logarithm of how far the camera must back away from one pose before the whole of the other is in sight.
inline double zoom_to_see(const Pose& here, const Pose& there) {
    return std::log(1.0 + (glm::distance(here.target_au, there.target_au) + there.distance_au) / here.distance_au);
}

/// Backs away until both ends are in sight, crosses, and closes in. `progress` runs from 0 to 1.
inline Pose between(const Pose& from, const Pose& to, double progress) {
    const double eased = glm::smoothstep(0.0, 1.0, progress);
    const double apart_au = glm::distance(from.target_au, to.target_au);
    const auto s_curve = [](double x) { return 1.0 / (1.0 + std::exp(-x)); };
    const double first = -zoom_to_see(from, to), last = zoom_to_see(to, from);
    const double share = (s_curve(std::lerp(first, last, eased)) - s_curve(first)) / (s_curve(last) - s_curve(first));

    const glm::dvec2 turn(std::remainder(to.look.x - from.look.x, 360.0), to.look.y - from.look.y);
    const double zoomed_au = from.distance_au * std::pow(to.distance_au / from.distance_au, eased);
    Pose pose{glm::mix(from.target_au, to.target_au, share), from.look + turn * eased,
              zoomed_au + 4.0 * apart_au * share * (1.0 - share), std::lerp(from.dip_degrees, to.dip_degrees, eased)};
    for (const Body body : all_bodies) pose.shrunk[body] = std::lerp(from.shrunk[body], to.shrunk[body], eased);
    return pose;
}

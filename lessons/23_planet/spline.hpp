// A smooth curve through poses, which overshoots none of them.
#pragma once

#include <vector>

#include "lessons/planet/globe_camera.hpp"

/// The seconds, then longitude, latitude, the logarithm of the height, heading and tilt.
using Knot = std::array<double, 6>;

/// How fast one number changes at a knot: the harmonic mean of its rates before and after, or 0 where it turns back.
inline double rate_at(const std::vector<Knot>& knots, std::size_t i, int number) {
    if (i + 1 == knots.size()) return 0.0;
    const auto rate = [&](std::size_t from) {
        return (knots[from + 1][number] - knots[from][number]) / (knots[from + 1][0] - knots[from][0]);
    };
    const double before = rate(i == 0 ? 0 : i - 1), after = rate(i);
    return before * after > 0.0 ? 2.0 * before * after / (before + after) : 0.0;
}

inline Knot knot_at(const std::vector<Knot>& knots, double seconds) {
    std::size_t i = 0;
    while (i + 2 < knots.size() && knots[i + 1][0] < seconds) ++i;
    const double span = knots[i + 1][0] - knots[i][0], t = std::clamp((seconds - knots[i][0]) / span, 0.0, 1.0);
    Knot found{seconds};
    for (int number = 1; number < 6; ++number) {
        const double eased = glm::mix(knots[i][number], knots[i + 1][number], t * t * (3.0 - 2.0 * t));
        const double bend = (1.0 - t) * rate_at(knots, i, number) - t * rate_at(knots, i + 1, number);
        found[number] = eased + span * t * (1.0 - t) * bend;
    }
    return found;
}

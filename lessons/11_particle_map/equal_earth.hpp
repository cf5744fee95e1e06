// The Equal Earth projection of Šavrič, Patterson and Jenny (2018), backwards: from the map to the globe.
#pragma once

#include <cmath>
#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

constexpr double a1 = 1.340264, a2 = -0.081106, a3 = 0.000893, a4 = 0.003796;

inline double northing(double angle) {
    return a1 * angle + a2 * std::pow(angle, 3) + a3 * std::pow(angle, 7) + a4 * std::pow(angle, 9);
}

inline double northing_slope(double angle) {
    return a1 + 3.0 * a2 * std::pow(angle, 2) + 7.0 * a3 * std::pow(angle, 6) + 9.0 * a4 * std::pow(angle, 8);
}

inline glm::dvec2 equal_earth_degrees(glm::dvec2 place) {
    // The equator runs from x = -1 to 1, and the poles are at y = ±0.4867.
    const double half_root_3 = 0.5 * std::sqrt(3.0);
    const double y = place.y * glm::pi<double>() / (half_root_3 * a1);
    double angle = y / a1;
    for (int i = 0; i < 5; ++i) angle -= (northing(angle) - y) / northing_slope(angle);  // Newton's method
    const double longitude = 180.0 * place.x * northing_slope(angle) / (a1 * std::cos(angle));
    return {longitude, glm::degrees(std::asin(std::sin(angle) / half_root_3))};
}

// The shortest way between two places on a sphere of radius 1. No OpenGL here.
#pragma once

#include <cmath>

#include "common/camera.hpp"

struct GreatCircle {
    glm::dvec3 start;
    glm::dvec3 heading;  ///< the unit vector along the ground at the start
    double radians = 0.0;
};

inline GreatCircle great_circle(glm::dvec2 from_lon_lat, glm::dvec2 to_lon_lat) {
    const glm::dvec3 start = direction_from_degrees(from_lon_lat), end = direction_from_degrees(to_lon_lat);
    const double cosine = glm::dot(start, end);
    const glm::dvec3 sideways = end - cosine * start;
    const double sine = glm::length(sideways);
    // Between opposite places every way is equally short, so go north.
    const glm::dvec3 north = direction_from_degrees(from_lon_lat + glm::dvec2(0.0, 90.0));
    return {start, sine > 1e-9 ? sideways / sine : north, std::atan2(sine, cosine)};
}

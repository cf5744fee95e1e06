// Where the camera stands, and which way it faces.
#pragma once

#include "common/camera.hpp"
#include "lessons/07_solar_system/looks.hpp"

constexpr double field_of_view_degrees = 32.0;

/// The width of a pixel at a distance of 1.
inline double pixel_angle(const Frame& frame) {
    return 2.0 * std::tan(glm::radians(field_of_view_degrees / 2.0)) / std::min(frame.size.x, frame.size.y);
}

struct Pose {
    glm::dvec3 target_au{0.0};
    glm::dvec2 look{0.0};  ///< the direction from the target to the eye, in degrees round and up
    double distance_au = 1.0;
    double dip_degrees = 0.0;  ///< how far below the target the camera points

    float closeness = 0.0f;                          ///< 1 in a close-up of one body, falling to 0 as we back away
    std::array<double, all_bodies.size()> shrunk{};  ///< from 0 to 1, for each body

    glm::dvec3 eye_au() const { return target_au + distance_au * direction_from_degrees(look); }
    glm::dmat3 view_from_ecliptic() const { return turn_x(look.y + dip_degrees) * turn_y(-look.x); }
};

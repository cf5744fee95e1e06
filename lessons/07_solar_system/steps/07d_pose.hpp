// Where the camera stands, and which way it faces.
#pragma once

#include "common/camera.hpp"
#include "lessons/07_solar_system/looks.hpp"

constexpr double field_of_view_degrees = 32.0;

struct Pose {
    glm::dvec3 target_au{0.0};
    glm::dvec2 look{0.0};  ///< the direction from the target to the eye, in degrees round and up
    double distance_au = 1.0;
    double dip_degrees = 0.0;  ///< how far below the target the camera points

    glm::dvec3 eye_au() const { return target_au + distance_au * direction_from_degrees(look); }
    glm::dmat3 view_from_ecliptic() const { return turn_x(look.y + dip_degrees) * turn_y(-look.x); }
};

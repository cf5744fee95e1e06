// The Earth as a sphere of radius 1, and the wind that ships with the course.
#pragma once

#include "common/camera.hpp"
#include "formats/wind/wind.hpp"

constexpr float earth_radius_metres = 6'371'000.0f;

/// Longitude and latitude: this undoes direction_from_degrees.
inline glm::dvec2 degrees_of(glm::vec3 point) {
    return glm::degrees(glm::vec2(std::atan2(point.x, point.z), std::atan2(point.y, std::hypot(point.x, point.z))));
}

inline formats::WeatherFile shipped_file() {
    return formats::WeatherFile(find_data("assets/wind/gfs.json"));
}

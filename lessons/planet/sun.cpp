// The constants are those of Meeus, "Astronomical Algorithms", chapters 12, 22 and 25.
#include "lessons/planet/sun.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

glm::dvec2 subsolar_point(Date date) {
    // Seen from the Earth, the Sun goes once round the sky in a year, a little faster when it is nearer.
    const double t = date.centuries();
    const double steady_degrees = 280.46646 + 36000.76983 * t + 0.0003032 * t * t;
    const double since_nearest = glm::radians(357.52911 + 35999.05029 * t);
    const double ahead_degrees =
        (1.914602 - 0.004817 * t) * std::sin(since_nearest) + 0.019993 * std::sin(2.0 * since_nearest);
    const double light_delay_degrees = 0.00569;  // we see it where it was eight minutes ago
    const double along_path = glm::radians(steady_degrees + ahead_degrees - light_delay_degrees);

    // Its path is tilted against the equator, which gives the seasons; and the Earth turns beneath it.
    const double tilt = axial_tilt(date);
    const double latitude = std::asin(std::sin(tilt) * std::sin(along_path));
    const double right_ascension = std::atan2(std::cos(tilt) * std::sin(along_path), std::cos(along_path));
    return {std::remainder(glm::degrees(right_ascension - sidereal_angle(date)), 360.0), glm::degrees(latitude)};
}

double sidereal_angle(Date date) {
    const double t = date.centuries();
    return glm::radians(glm::mod(280.46061837 + 360.98564736629 * date.days_since_j2000 + 0.000387933 * t * t, 360.0));
}

double axial_tilt(Date date) {
    return glm::radians(23.4392911 - 0.0130042 * date.centuries());
}

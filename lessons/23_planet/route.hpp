// The flight: when it is flown, and the poses that it passes through.
#pragma once

#include "lessons/23_planet/heavens.hpp"
#include "lessons/23_planet/spline.hpp"

constexpr double peak_lon = -105.4856, peak_lat = 37.5775;
constexpr double floor_metres = 2740.0;  // heights are measured from here, a little under the flight's lowest point

/// The nearest moment at which the Sun is going down over the peak, and has 9 degrees to go.
inline Date evening_near(Date date) {
    const glm::dvec2 sun = subsolar_point(date);
    const double north = glm::radians(peak_lat), declination = glm::radians(sun.y);
    const double past_noon = std::acos((std::sin(glm::radians(9.0)) - std::sin(north) * std::sin(declination)) /
                                       (std::cos(north) * std::cos(declination)));
    return date.plus_seconds(240.0 * std::remainder(sun.x - peak_lon + glm::degrees(past_noon), 360.0));
}

/// The flight starts in the afternoon, and the Earth turns quickly while we come down.
inline Date date_along_route(Date date, double seconds) {
    return evening_near(date).plus_seconds(-6000.0 * (1.0 - glm::smoothstep(3.0, 23.0, seconds)));
}

inline std::vector<Knot> route_on(Date day) {
    const Date date = date_along_route(day, 0.0);
    const Geodetic moon = geodetic_from_world(moon_from_earth(date));
    const double sunny_side = std::copysign(0.42, std::remainder(subsolar_point(date).x - moon.lon_degrees, 360.0));
    const double lon = peak_lon + std::remainder(moon.lon_degrees + sunny_side - peak_lon, 360.0);
    std::vector<Knot> knots{
        // seconds, longitude, latitude, altitude, heading, tilt
        {0.0, lon, moon.lat_degrees, moon.height_metres + 11e6, 0.0, 0.0},
        {3.0, lon, moon.lat_degrees, moon.height_metres - 2e6, 0.0, 0.0},
        {7.5, -112.0, 29.0, 17e6, 0.0, 0.0},
        {11.0, -84.0, 25.0, 3600e3, -28.0, 24.0},
        {14.0, -97.5, 32.0, 600e3, -52.0, 57.0},
        {16.5, -104.7, 36.9, 55e3, -52.0, 70.0},
        {19.0, -105.5, 37.38, 12e3, -18.0, 70.0},
        {21.5, -105.504, 37.495, 3700.0, -36.0, 80.0},
        {23.5, -105.506, 37.5185, 2820.0, -64.0, 86.0},
        {25.5, -105.5085, 37.5225, 2758.0, -66.0, 88.0},
        {28.5, -105.5103, 37.5240, 2759.0, -46.0, 87.0},
        {30.5, -105.5114, 37.5246, 2785.0, -14.0, 88.0},
        {33.0, -105.512, 37.529, 3550.0, 22.0, 88.0},
        {36.0, -105.492, 37.546, 4450.0, 4.0, 83.0},
        {40.0, -105.466, 37.567, 4800.0, -62.0, 81.0},
    };
    for (Knot& knot : knots) knot[3] = std::log(knot[3] - floor_metres);
    return knots;
}

inline GlobePose pose_along(const std::vector<Knot>& route, double seconds) {
    const Knot knot = knot_at(route, seconds);
    return {{knot[1], knot[2]}, floor_metres + std::exp(knot[3]), knot[4], knot[5]};
}

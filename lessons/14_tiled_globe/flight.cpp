#include "lessons/14_tiled_globe/flight.hpp"

#include <cmath>

#include "common/error.hpp"

namespace {

glm::dvec2 lon_lat_of(const glm::dvec3& up) {
    return glm::degrees(glm::dvec2(std::atan2(up.y, up.x), std::atan2(up.z, std::hypot(up.x, up.y))));
}

}  // namespace

const std::vector<Place> places = {
    {"orbit", {{-99.0, 27.0}, 13.5e6, 0.0, 0.0}},        {"mexico", {{-112.5, 15.0}, 2400e3, 12.0, 33.0}},
    {"rockies", {{-105.8, 28.5}, 700e3, 0.0, 52.0}},     {"valley", {{-105.52, 37.36}, 13e3, 358.0, 73.0}},
    {"peak", {{-105.464, 37.664}, 4750.0, 190.0, 81.0}}, {"summit", {{-105.4867, 37.5765}, 4316.0, 200.0, 80.0}},
    {"himalaya", {{84.0, 24.5}, 220e3, 25.0, 63.0}},
};

Pose destination(const std::string& text) {
    if (text.find(',') != std::string::npos) return {parse_pair(text, longitude_latitude), 1500e3};
    std::vector<std::string> names;
    names.reserve(places.size());
    for (const Place& place : places) names.push_back(place.name);
    return places[parse_choice(text, names)].pose;
}

Flight::Flight(const Pose& start, const Pose& end) : from(start), to(end) {
    const glm::dmat3 local = ecef_from_enu_axes(from.place());
    const glm::dvec3 to_up = ecef_from_enu_axes(to.place())[2] * local;
    const double bearing = std::atan2(to_up.x, to_up.y);  // between antipodes, any will do
    from_up = local[2];
    sideways = local * glm::dvec3(std::sin(bearing), std::cos(bearing), 0.0);
    angle = std::atan2(std::hypot(to_up.x, to_up.y), to_up.z);

    // Heights change by ratios, so that the ground seems to come nearer at a steady rate.
    floor_metres = std::min(from.altitude_metres, to.altitude_metres) - 200.0;
    const double first = std::log(from.altitude_metres - floor_metres);
    const double last = std::log(to.altitude_metres - floor_metres);
    const double top = std::max({first, last, std::log(0.6 * angle * wgs84_radius_metres + 1.0)});
    hump = std::pow(std::sqrt(top - first) + std::sqrt(top - last), 2.0);  // of a parabola that just reaches the top
    duration = 2.0 + 3.5 * std::sqrt(2.0 * top - first - last);
}

double Flight::height_at(double progress) const {
    const double first = from.altitude_metres - floor_metres, last = to.altitude_metres - floor_metres;
    return first * std::pow(last / first, progress) * std::exp(hump * progress * (1.0 - progress));
}

/// The higher the camera, the faster it crosses the ground: so add up the heights so far.
double Flight::ground_covered(double progress) const {
    constexpr int steps = 64;
    double sum = 0.0;
    for (int step = 0; step < steps; ++step) sum += height_at(progress * (step + 0.5) / steps);
    return sum * progress;
}

/// At the Earth's centre, between the camera and the ground that it looks at.
double Flight::angle_ahead(const Pose& pose) const {
    const double height = pose.altitude_metres - floor_metres;
    const double tilt = glm::radians(std::min(pose.tilt_degrees, 0.88 * horizon_tilt_degrees(height)));
    return std::asin((1.0 + height / wgs84_radius_metres) * std::sin(tilt)) - tilt;
}

Pose Flight::pose_at(double seconds) const {
    if (seconds >= duration) return to;
    const double progress = glm::smoothstep(0.0, duration, seconds);
    const double share = ground_covered(progress) / ground_covered(1.0);
    const glm::dvec3 up = std::cos(share * angle) * from_up + std::sin(share * angle) * sideways;
    const double altitude = floor_metres + height_at(progress);
    // The tilt is kept as a share of the horizon's, so that the Earth stays in the frame however high the flight goes.
    const double tilt_share = glm::mix(from.tilt_degrees / horizon_tilt_degrees(from.altitude_metres),
                                       to.tilt_degrees / horizon_tilt_degrees(to.altitude_metres), progress);
    Pose pose{lon_lat_of(up), altitude,
              from.heading_degrees + progress * std::remainder(to.heading_degrees - from.heading_degrees, 360.0),
              tilt_share * horizon_tilt_degrees(altitude)};

    // A tilted camera looks ahead of itself, and the higher the further. It hangs back by as much, to keep its goal in
    // the middle of the frame.
    const double back = angle_ahead(pose) - glm::mix(angle_ahead(from), angle_ahead(to), share);
    const double heading = glm::radians(pose.heading_degrees);
    const glm::dvec3 behind(-std::sin(back) * std::sin(heading), -std::sin(back) * std::cos(heading), std::cos(back));
    pose.lon_lat = lon_lat_of(ecef_from_enu_axes(pose.place()) * behind);
    return pose;
}

#include "lessons/14_tiled_globe/view.hpp"

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

namespace {

constexpr double field_of_view_degrees = 40.0;  // across the frame's shorter side

/// How far away the horizon is from that height. The ellipsoid is nowhere flatter than a ball of this radius.
double horizon_metres(double height_metres) {
    constexpr double radius = wgs84_radius_metres / (1.0 - wgs84_flattening);
    const double height = std::max(height_metres, 0.0);
    return std::sqrt(height * (2.0 * radius + height));
}

}  // namespace

void Pose::describe(Options& options) {
    options.add("at", lon_lat, longitude_latitude, "The place under the camera");
    options.add("altitude", altitude_metres, altitudes_metres, "The camera's metres above sea level");
    options.add("heading", heading_degrees, {-360, 360}, "Degrees clockwise from north");
    options.add("tilt", tilt_degrees, {0, 120}, "Degrees up from looking straight down");
}

View::View(const Pose& from, glm::ivec2 frame_size)
    : pose(from),
      size(frame_size),
      focal_pixels(0.5 * std::min(size.x, size.y) / std::tan(0.5 * glm::radians(field_of_view_degrees))),
      eye(ecef_from_geodetic(pose.place())) {
    const glm::dmat4 turned = glm::rotate(glm::dmat4(1.0), -glm::radians(pose.heading_degrees), {0.0, 0.0, 1.0});
    const glm::dmat3 tilted = glm::rotate(turned, glm::radians(pose.tilt_degrees), {1.0, 0.0, 0.0});
    axes = ecef_from_enu_axes(pose.place()) * tilted;

    const std::array corners{ray({0.0, 0.0}), ray({size.x, 0.0}), ray(size), ray({0.0, size.y})};
    for (int side = 0; side < 4; ++side) inward_normals[side] = glm::cross(corners[side], corners[(side + 1) % 4]);
}

glm::dvec3 View::ray(glm::dvec2 pixel) const {
    return glm::normalize(axes * glm::dvec3(pixel.x - 0.5 * size.x, 0.5 * size.y - pixel.y, -focal_pixels));
}

glm::dmat4 View::clip_from_relative(double near_metres) const {
    const double field_of_view = 2.0 * std::atan(0.5 * size.y / focal_pixels);
    return glm::infinitePerspective(field_of_view, size.x / size.y, near_metres) * glm::dmat4(glm::transpose(axes));
}

double View::error_pixels(double error_metres, const Bounds& bounds) const {
    return focal_pixels * error_metres / std::max(bounds.distance_from(eye), 0.001);
}

bool View::in_frustum(const Bounds& bounds) const {
    return std::ranges::all_of(inward_normals, [&](const glm::dvec3& inward) {
        return glm::dot(bounds.centre - eye, inward) + bounds.reach(inward) >= 0.0;
    });
}

bool View::above_horizon(const Bounds& bounds) const {
    return bounds.distance_from(eye) <= horizon_metres(pose.altitude_metres) + horizon_metres(bounds.top_metres);
}

Pose pose_from(const glm::dvec3& eye, const glm::dmat3& axes) {
    const Geodetic place = geodetic_from_ecef(eye);
    const glm::dmat3 local = glm::transpose(ecef_from_enu_axes(place)) * axes;
    return {{place.lon_degrees, place.lat_degrees},
            std::clamp(place.height_metres, altitudes_metres.least, altitudes_metres.most),
            glm::degrees(std::atan2(-local[0].y, local[0].x)),
            std::clamp(glm::degrees(std::atan2(local[1].z, local[2].z)), 0.0, 120.0)};
}

double horizon_tilt_degrees(double altitude_metres) {
    return glm::degrees(std::asin(wgs84_radius_metres / (wgs84_radius_metres + altitude_metres)));
}

// A camera that goes from orbit to the ground, and what it can see. Step 14b builds this.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "lessons/planet/tile_key.hpp"
#include "lessons/render/frustum.hpp"

struct GlobePose {
    glm::dvec2 lon_lat{0.0};
    double altitude_metres = 0.0;  ///< above sea level
    double heading_degrees = 0.0;  ///< clockwise from north
    double tilt_degrees = 0.0;     ///< 0 looks straight down, and 90 is level

    Geodetic place() const { return {std::remainder(lon_lat.x, 360.0), lon_lat.y, altitude_metres}; }

    /// The camera's right, up and back, in the world.
    glm::dmat3 axes() const {
        const glm::dmat4 turned = glm::rotate(glm::dmat4(1.0), -glm::radians(heading_degrees), {0.0, 1.0, 0.0});
        const glm::dmat3 tilted = glm::rotate(turned, glm::radians(tilt_degrees - 90.0), {1.0, 0.0, 0.0});
        return world_from_local(place()) * tilted;
    }
};

/// How far away the horizon is from a height.
inline double metres_to_horizon(double height_metres) {
    constexpr double flattest_radius = wgs84_radius_metres / (1.0 - wgs84_flattening);
    const double height = std::max(height_metres, 0.0);
    return std::sqrt(height * (2.0 * flattest_radius + height));
}

/// The tilt that puts the horizon across the middle of the frame.
inline double tilt_to_horizon_degrees(double altitude_metres) {
    return glm::degrees(std::asin(wgs84_radius_metres / (wgs84_radius_metres + altitude_metres)));
}

struct GlobeCamera {
    static constexpr double field_of_view_degrees = 40.0;  ///< across the frame's shorter side
    GlobePose pose;
    glm::dvec2 size{1.0};  ///< of the frame, in pixels
    double focal_pixels = 0.5 * std::min(size.x, size.y) / std::tan(0.5 * glm::radians(field_of_view_degrees));
    glm::dvec3 eye = world_from_geodetic(pose.place());
    glm::dmat3 axes = pose.axes();
    Frustum frustum{clip_from_relative(1.0)};

    /// For positions that have had the eye subtracted. It turns and projects, but does not move.
    glm::mat4 clip_from_relative(double near_metres) const {
        const double upright_field = 2.0 * std::atan(0.5 * size.y / focal_pixels);
        return glm::infinitePerspective(upright_field, size.x / size.y, near_metres) * glm::dmat4(glm::transpose(axes));
    }

    /// The screen-space error: how many pixels an error of that size could cover, anywhere in the box.
    double error_pixels(double error_metres, const TileBox& box) const {
        return focal_pixels * error_metres / box.distance_from(eye);
    }

    bool in_frustum(const TileBox& box) const {
        return frustum.sees(box.centre - eye, static_cast<float>(glm::length(box.half_size)));
    }
    bool above_horizon(const TileBox& box) const {
        return box.distance_from(eye) <= metres_to_horizon(pose.altitude_metres) + metres_to_horizon(box.top_metres);
    }
};

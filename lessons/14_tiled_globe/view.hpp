// Where the camera is, and what it can see from there. All in doubles, and no OpenGL.
#pragma once

#include "common/runner/frame.hpp"
#include "common/runner/options.hpp"
#include "lessons/14_tiled_globe/tile.hpp"

constexpr Range altitudes_metres{1.0, 4e7, true};

struct Pose {
    glm::dvec2 lon_lat{0.0};
    double altitude_metres = 0.0;  ///< above sea level
    double heading_degrees = 0.0;  ///< clockwise from north
    double tilt_degrees = 0.0;     ///< 0 looks straight down, and 90 is level

    Geodetic place() const { return {std::remainder(lon_lat.x, 360.0), lon_lat.y, altitude_metres}; }
    bool operator==(const Pose&) const = default;
    /// Adds --at, --altitude, --heading and --tilt.
    void describe(Options& options);
};

class View {
public:
    View() = default;
    View(const Pose& from, glm::ivec2 frame_size);

    Pose pose;
    glm::dvec2 size{1.0};       ///< in pixels
    double focal_pixels = 1.0;  ///< the size on screen of something as wide as it is far
    glm::dvec3 eye{0.0};        ///< Earth-centred metres
    glm::dmat3 axes{1.0};       ///< the camera's right, up and back

    /// The unit vector from the eye through a place on the screen, counted from the top left.
    glm::dvec3 ray(glm::dvec2 pixel) const;

    /// For positions that have had the eye subtracted. It turns and projects, but does not move.
    glm::dmat4 clip_from_relative(double near_metres) const;

    /// The screen-space error: how many pixels an error of that size could cover, anywhere in the box.
    double error_pixels(double error_metres, const Bounds& bounds) const;

    bool in_frustum(const Bounds& bounds) const;
    bool above_horizon(const Bounds& bounds) const;

private:
    std::array<glm::dvec3, 4> inward_normals{};  // of the frustum's four sides
};

/// The pose of a camera with that eye and those axes, less any roll.
Pose pose_from(const glm::dvec3& eye, const glm::dmat3& axes);

/// The tilt that puts the horizon across the middle of the frame.
double horizon_tilt_degrees(double altitude_metres);

// A camera that circles a target, with y up. Chapter 06 explains it.
#pragma once

#include <glm/glm.hpp>

#include "common/runner/frame.hpp"
#include "common/runner/options.hpp"

/// The unit vector so many degrees round the y axis (from +z towards +x), and so many above the level.
glm::dvec3 direction_from_degrees(glm::dvec2 round_and_up);

/// A perspective projection whose field of view spans the frame's shorter side, so that a tall window crops nothing.
glm::mat4 perspective_for(const Frame& frame, double field_of_view_degrees, double near_plane, double far_plane);

struct OrbitCamera {
    glm::dvec2 look{0.0};  ///< the direction from the target to the eye, as for direction_from_degrees
    double distance = 5.0;
    Range distances{1.0, 20.0};
    double surface_radius = 0.0;  ///< for a globe: dragging and zooming slow down near its surface
    double field_of_view_degrees = 30.0;
    glm::dvec3 target{0.0};

    /// Adds --look and --distance, and the controls.
    void describe(Options& options);
    /// Drag to orbit; wheel or pinch to zoom.
    void update(const Frame& frame);

    glm::dvec3 eye() const { return target + distance * direction_from_degrees(look); }
    glm::mat4 view_from_world() const;
    glm::mat4 clip_from_view(const Frame& frame, double near_plane, double far_plane) const {
        return perspective_for(frame, field_of_view_degrees, near_plane, far_plane);
    }
};

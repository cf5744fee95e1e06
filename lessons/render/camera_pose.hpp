// Where a camera stands, what it looks at, and how wide it sees. Step 15a builds this.
#pragma once

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "common/camera.hpp"

/// The eye and the target must differ.
struct CameraPose {
    glm::dvec3 eye{0.0, 0.0, 1.0};
    glm::dvec3 target{0.0};
    double field_of_view_degrees = 50.0;  ///< from the bottom of the frame to the top, whatever its shape

    double distance() const { return glm::distance(eye, target); }

    /// The direction from the target to the eye, as direction_from_degrees takes it: degrees round, and degrees up.
    glm::dvec2 look() const {
        const glm::dvec3 back = eye - target;
        return glm::degrees(glm::dvec2(std::atan2(back.x, back.z), std::atan2(back.y, std::hypot(back.x, back.z))));
    }

    glm::mat4 view_from_world() const {
        const glm::dvec3 up = direction_from_degrees(look() + glm::dvec2(0.0, 90.0));
        return glm::lookAt(eye, target, up);
    }

    glm::mat4 clip_from_view(double aspect, double near_plane, double far_plane) const {
        return glm::perspective(glm::radians(field_of_view_degrees), aspect, near_plane, far_plane);
    }
};

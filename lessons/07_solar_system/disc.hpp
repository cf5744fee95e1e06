// Where a body appears in the frame.
#pragma once

#include "lessons/07_solar_system/viewpoint.hpp"

struct Disc {
    glm::vec2 centre;  ///< in pixels from the top left
    float radius;      ///< in pixels
    bool in_front;     ///< of the camera; if not, `centre` means nothing
};

inline Disc disc_of(const Viewpoint& view, Body body) {
    const glm::dvec3 from_eye = view.from_eye_au(body);
    const glm::vec4 clip = view.clip_from_ecliptic() * glm::vec4(from_eye, 1.0);
    const double angle = std::asin(std::min(view.radius_au(body) / glm::length(from_eye), 0.99));
    const auto radius = static_cast<float>(std::tan(angle) / pixel_angle(view.frame));
    return {view.frame.pixel_from_clip(glm::vec2(clip) / clip.w), radius, clip.w > 0.0f};
}

/// False if the whole globe is outside a cone that holds the frame.
inline bool may_show(const Viewpoint& view, Body body) {
    const glm::dvec3 in_view = view.pose.view_from_ecliptic() * view.from_eye_au(body);
    const double to_corner = std::atan(0.5 * pixel_angle(view.frame) * glm::length(glm::dvec2(view.frame.size)));
    const double to_body = std::atan2(std::hypot(in_view.x, in_view.y), -in_view.z);
    return to_body < to_corner + std::asin(std::min(view.radius_au(body) / glm::length(in_view), 1.0));
}

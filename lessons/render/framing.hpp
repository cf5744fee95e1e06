// A camera that finds a thing of any size, and goes round it. Step 16l builds this.
#pragma once

#include "common/camera.hpp"
#include "lessons/render/bounds.hpp"
#include "lessons/render/camera_pose.hpp"

/// As near as it can be, from that direction, with all of the box in the frame.
inline CameraPose framing(const Bounds& bounds, float aspect, double field_of_view_degrees,
                          glm::dvec2 look_degrees = {30.0, 15.0}) {
    constexpr double margin = 1.1;
    const double half_height = std::tan(glm::radians(field_of_view_degrees) / 2.0);
    const double half_angle = std::atan(half_height * std::min(aspect, 1.0f));
    const double radius = bounds.radius() > 0.0 ? bounds.radius() : 1.0;
    const glm::dvec3 centre(bounds.centre());
    const glm::dvec3 eye = centre + margin * radius / std::sin(half_angle) * direction_from_degrees(look_degrees);
    return {eye, centre, field_of_view_degrees};
}

/// The near and far planes follow the size of the thing, so that the depth buffer is as good at any size.
inline glm::mat4 clip_from_world_for(const CameraPose& pose, float aspect, const Bounds& bounds) {
    const double reach = glm::distance(pose.eye, glm::dvec3(bounds.centre())) + bounds.radius();
    const double nearest = 0.005 * (reach > 0.0 ? std::min(pose.distance(), reach) : pose.distance());
    return pose.clip_from_view(aspect, nearest, 100.0 * std::max(reach, nearest)) * pose.view_from_world();
}

inline void describe_orbiting(Options& options) {
    options.control("Drag", "orbit");
    options.control("Right drag", "slide");
    options.control("Wheel", "zoom");
}

inline void orbit(CameraPose& pose, const Frame& frame) {
    const Input& input = frame.input;
    if (input.drag == glm::vec2(0.0f) && input.right_drag == glm::vec2(0.0f) && input.wheel == 0.0f) return;
    const double frame_height = 2.0 * pose.distance() * std::tan(glm::radians(pose.field_of_view_degrees) / 2.0);
    const glm::dvec3 slide = glm::dvec3(-input.right_drag.x, input.right_drag.y, 0.0) * (frame_height / frame.size.y);
    const glm::dvec2 look = pose.look() + glm::dvec2(-input.drag.x, input.drag.y) * (180.0 / frame.size.y);
    const double least = 1e-6 * glm::length(pose.target) + 1e-12;  // any nearer, and floats could not tell them apart
    const double distance = std::clamp(pose.distance() * std::pow(0.88, input.wheel), least, 1e15);
    pose.target += slide * glm::dmat3(pose.view_from_world());
    pose.eye = pose.target + distance * direction_from_degrees({look.x, std::clamp(look.y, -89.0, 89.0)});
}

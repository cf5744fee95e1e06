// Tells rays.glsl where the camera is.
#pragma once

#include "common/program.hpp"
#include "lessons/render/camera_pose.hpp"

/// The program must be in use. `aspect` is the frame's width over its height.
inline void aim(Program& program, const CameraPose& pose, float aspect) {
    const float half_height = std::tan(glm::radians(static_cast<float>(pose.field_of_view_degrees)) / 2.0f);
    program.set("eye", glm::vec3(pose.eye));
    program.set("world_from_view", glm::transpose(glm::mat3(pose.view_from_world())));
    program.set("half_view", half_height * glm::vec2(aspect, 1.0f));
}

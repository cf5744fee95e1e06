// All that the shaders need to know of a camera.
#pragma once

#include "lessons/render/camera_pose.hpp"

struct View {
    glm::mat4 clip_from_world;
    glm::vec3 eye;
};

inline View view_from(const CameraPose& pose, float aspect, double near_metres = 0.1, double far_metres = 500.0) {
    return {pose.clip_from_view(aspect, near_metres, far_metres) * pose.view_from_world(), pose.eye};
}

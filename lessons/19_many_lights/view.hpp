// All that the passes need to know of the camera, for view.glsl.
#pragma once

#include "common/program.hpp"
#include "lessons/render/camera_pose.hpp"

constexpr float scene_radius = 30.0f;  ///< everything solid is within so many metres of the origin

struct View {
    View(const CameraPose& pose, float aspect, glm::ivec2 pixels) : eye(pose.eye) {
        while (range < glm::length(eye) + scene_radius) range *= 2.0f;
        const glm::mat4 view_from_world = pose.view_from_world();
        clip_from_world = pose.clip_from_view(aspect, range / 640.0, 2.0 * range) * view_from_world;

        const glm::mat3 axes = glm::transpose(glm::mat3(view_from_world));  // right, up and back
        slopes = glm::vec2(aspect, 1.0f) * static_cast<float>(std::tan(glm::radians(pose.field_of_view_degrees) / 2));
        const glm::vec2 per_pixel = 2.0f * slopes / glm::vec2(pixels);
        ray_from_pixel = {per_pixel.x * axes[0], per_pixel.y * axes[1], axes * glm::vec3(-slopes, -1.0f)};
        ahead = -axes[2];
    }

    /// Puts the program in use, and tells it about the camera.
    void use(Program& program) const {
        program.use();
        program.set("eye", eye);
        program.set("ahead", ahead);
        program.set("clip_from_world", clip_from_world);
        program.set("ray_from_pixel", ray_from_pixel);
    }

    glm::vec3 eye, ahead;
    glm::vec2 slopes;     ///< half the picture's width and height, one metre ahead
    float range = 64.0f;  ///< nothing solid is further off
    glm::mat4 clip_from_world;
    glm::mat3 ray_from_pixel;
};

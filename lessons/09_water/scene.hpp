// The camera, the water level and the time, for every shader to read.
#pragma once

#include <cmath>

#include "common/camera.hpp"

/// Byte for byte the uniform block in scene.glsl.
struct alignas(16) Scene {
    glm::mat4 clip_from_world;
    glm::mat4 ray_from_screen;
    glm::vec3 eye;
    float level;
    float seconds;
    float pixel_radians;  ///< the angle that one pixel spans
};

/// For a picture `scale` times as large as the window.
inline Scene make_scene(const Frame& frame, const OrbitCamera& camera, float level_metres, float scale) {
    const glm::mat4 clip_from_view = camera.clip_from_view(frame, 0.01 * camera.distance, 1e9);
    const glm::mat4 turn_only(glm::mat3(camera.view_from_world()));
    return {.clip_from_world = clip_from_view * camera.view_from_world(),
            .ray_from_screen = glm::inverse(clip_from_view * turn_only),
            .eye = camera.eye(),
            .level = level_metres,
            .seconds = static_cast<float>(std::fmod(frame.time, 14400.0)),  // a float stays fine enough for four hours
            .pixel_radians = 2.0f / (clip_from_view[1][1] * scale * static_cast<float>(frame.size.y))};
}

// The camera, and the mapping between its pixels and the plane z = 0, where the physics happens.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "common/camera.hpp"

/// The space that things tumble in, in metres.
struct Room {
    float left = 0.0f, right = 0.0f, floor = 0.0f, ceiling = 0.0f;

    glm::vec2 size() const { return {right - left, ceiling - floor}; }
    glm::vec2 centre() const { return 0.5f * glm::vec2(left + right, floor + ceiling); }
};

struct Stage {
    explicit Stage(const Frame& frame) : screen{.size = frame.size} {
        const glm::mat4 view_from_world = glm::lookAt(eye, glm::vec3(0.0f), glm::vec3(0.0f, 1.0f, 0.0f));
        clip_from_world = perspective_for(frame, 40.0, 1.0, 10.0) * view_from_world;
    }

    glm::vec2 pixel_from_world(glm::vec2 metres) const;
    glm::vec2 world_from_pixel(glm::vec2 pixel) const;
    float pixel_metres() const { return world_from_pixel({1.0f, 0.0f}).x - world_from_pixel({0.0f, 0.0f}).x; }
    Room room() const;

    Frame screen;
    glm::vec3 eye{0.0f, 0.0f, 5.0f};
    glm::mat4 clip_from_world;
};

inline glm::vec2 Stage::pixel_from_world(glm::vec2 metres) const {
    const glm::vec4 clip = clip_from_world * glm::vec4(metres, 0.0f, 1.0f);
    return screen.pixel_from_clip(glm::vec2(clip) / clip.w);
}

inline glm::vec2 Stage::world_from_pixel(glm::vec2 pixel) const {
    const glm::vec4 point = glm::inverse(clip_from_world) * glm::vec4(screen.clip_from_pixel(pixel), 1.0f, 1.0f);
    const glm::vec3 ray = glm::vec3(point) / point.w - eye;
    return eye - ray * (eye.z / ray.z);
}

inline Room Stage::room() const {
    constexpr float floor_strip_metres = 0.45f;
    const glm::vec2 top_left = world_from_pixel({0.0f, 0.0f}), bottom_right = world_from_pixel(screen.size);
    return {top_left.x, bottom_right.x, bottom_right.y + floor_strip_metres, top_left.y};
}

// The camera, and the mapping between its pixels and the plane z = 0, where the physics happens. No OpenGL here.
#pragma once

#include "common/runner/frame.hpp"

/// The space that things tumble in, in metres.
struct Room {
    float left = 0.0f, right = 0.0f, floor = 0.0f, ceiling = 0.0f;

    glm::vec2 size() const { return {right - left, ceiling - floor}; }
    glm::vec2 centre() const { return 0.5f * glm::vec2(left + right, floor + ceiling); }
};

class View {
public:
    explicit View(const Frame& frame);

    glm::vec2 pixel_from_world(glm::vec2 metres) const;
    glm::vec2 world_from_pixel(glm::vec2 pixel) const;
    float pixel_metres() const { return world_from_pixel({1.0f, 0.0f}).x - world_from_pixel({0.0f, 0.0f}).x; }

    /// The frame's edges are the walls and the ceiling. The floor is a little above its bottom edge.
    Room room() const;

    glm::vec3 eye{0.0f, 0.0f, 5.0f};
    glm::mat4 clip_from_world;

private:
    Frame screen;
};

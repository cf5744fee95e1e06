// Moves the camera so that the ground stays under the pointer. No OpenGL here.
#pragma once

#include <functional>
#include <optional>

#include "lessons/14_tiled_globe/view.hpp"

/// The height of the ground under a place.
using GroundHeight = std::function<double(const Geodetic&)>;

/// The first point of the ground that is seen at a pixel, unless that is sky.
std::optional<glm::dvec3> ground_at(const View& view, glm::dvec2 pixel, const GroundHeight& ground);

class Navigator {
public:
    static void describe(Options& options);

    /// The pose after this frame's input, or nothing if there was none. By default the ground is at sea level.
    std::optional<Pose> steer(
        const View& view, const Input& input, const GroundHeight& ground = [](const Geodetic&) { return 0.0; });

private:
    std::optional<glm::dvec3> grabbed;
};

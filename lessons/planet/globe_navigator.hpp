// Moves the camera so that the ground stays under the pointer. Not required reading.
#pragma once

#include <functional>
#include <optional>

#include "common/runner/frame.hpp"
#include "common/runner/options.hpp"
#include "lessons/planet/globe_camera.hpp"

constexpr Range globe_altitudes_metres{1.0, 4e7, true};

/// The height of the ground under a place.
using HeightUnder = std::function<double(const Geodetic&)>;

/// The first point of the ground that is seen at a pixel, unless that is sky.
std::optional<glm::dvec3> ground_seen_at(const GlobeCamera& camera, glm::dvec2 pixel, const HeightUnder& ground);

class GlobeNavigator {
public:
    static void describe(Options& options);

    /// The pose after this frame's input, or nothing if there was none. By default the ground is at sea level.
    std::optional<GlobePose> steer(
        const GlobeCamera& camera, const Input& input, const HeightUnder& ground = [](const Geodetic&) { return 0.0; });

private:
    std::optional<glm::dvec3> grabbed;
};

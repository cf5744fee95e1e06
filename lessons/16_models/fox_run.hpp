// Where the fox is, and how it moves, at any time.
#pragma once

#include <glm/gtc/constants.hpp>

#include "lessons/render/model_blend.hpp"
#include "lessons/render/placed.hpp"

struct FoxRun {
    Pose pose;
    glm::mat4 world_from_fox;
};

inline FoxRun fox_run(const formats::Model& fox, double seconds) {
    constexpr int walking = 1, running = 2;
    constexpr double whim = glm::two_pi<double>() / 11.0, strides_a_second = 1.4;
    constexpr double walking_radians_a_second = 0.17, running_radians_a_second = 0.55, first_angle = 0.43;
    const glm::dvec2 half_track(3.6, 9.2);

    const double share = 0.5 + 0.5 * std::cos(whim * seconds);
    const double seconds_run = 0.5 * seconds + 0.5 * std::sin(whim * seconds) / whim;  // the share, added up over time
    const double angle =
        first_angle + walking_radians_a_second * (seconds - seconds_run) + running_radians_a_second * seconds_run;
    const glm::dvec2 place = half_track * glm::dvec2(std::cos(angle), std::sin(angle));
    const glm::dvec2 ahead = half_track * glm::dvec2(-std::sin(angle), std::cos(angle));
    const auto heading = static_cast<float>(glm::degrees(std::atan2(ahead.x, ahead.y)));
    return {pose_between(fox, walking, running, static_cast<float>(share), 0.35 + strides_a_second * seconds),
            placed({place.x, 0, place.y}, glm::vec3(0.011f), heading)};
}

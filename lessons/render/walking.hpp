// Moving a camera as a person walks: by keys and mouse, or by touch. Step 15a builds this.
#pragma once

#include "lessons/render/camera_pose.hpp"

inline void describe_walking(Options& options) {
    options.claim_keys({"W", "A", "S", "D"}, "walk; so do the arrows, the wheel and two fingers");
    options.claim_keys({"Q", "E"}, "sink and rise");
    options.capture_mouse("look round");
}

/// Swings the target round the eye.
inline void look_round(CameraPose& pose, const Frame& frame) {
    constexpr double steepest_degrees = 89.0;
    if (frame.input.look == glm::vec2(0.0f)) return;
    const glm::dvec2 turn = glm::dvec2(frame.input.look) * (pose.field_of_view_degrees / frame.size.y);
    const glm::dvec2 look = pose.look() + glm::dvec2(-turn.x, turn.y);
    const double up = glm::clamp(look.y, -steepest_degrees, steepest_degrees);
    pose.target = pose.eye - pose.distance() * direction_from_degrees({look.x, up});
}

/// The way that the keys ask to go: to the right, up and back. Its length is 1, or 0.
inline glm::dvec3 way_from_keys(const Input& input) {
    const auto held = [&](const char* key, const char* other) { return input.held(key) || input.held(other) ? 1 : 0; };
    const glm::dvec3 way(held("D", "Right") - held("A", "Left"), held("E", "PageUp") - held("Q", "PageDown"),
                         held("S", "Down") - held("W", "Up"));
    return way == glm::dvec3(0.0) ? way : glm::normalize(way);
}

/// Call it once a frame. The speed is in the world's units a second.
inline void walk(CameraPose& pose, const Frame& frame, double speed = 3.0) {
    constexpr double seconds_per_notch = 0.2, seconds_per_swipe = 2.0;  // a swipe is as long as the frame is high
    look_round(pose, frame);

    const glm::dvec2 swipe = glm::dvec2(frame.input.right_drag) * (seconds_per_swipe / frame.size.y);
    glm::dvec3 seconds = way_from_keys(frame.input) * static_cast<double>(frame.real_step);
    seconds -= glm::dvec3(swipe.x, 0.0, swipe.y + seconds_per_notch * frame.input.wheel);

    const glm::dvec3 up(0.0, 1.0, 0.0), back = direction_from_degrees({pose.look().x, 0.0});
    const glm::dvec3 stride = speed * (glm::dmat3(glm::cross(up, back), up, back) * seconds);
    pose.eye += stride;
    pose.target += stride;
}

// The flags that set a camera's pose: --eye, --target and --fov. Not required reading.
#pragma once

#include "lessons/render/camera_pose.hpp"

/// A member of a lesson's settings.
class CameraFlags {
public:
    explicit CameraFlags(const CameraPose& usual = {}) : current(usual) {}

    void describe(Options& options);

    /// The pose to draw from, and to move. It throws an Error if the eye is at the target.
    CameraPose& pose();

    /// Whether the flag was on the command line.
    bool eye_given() const { return eye_flag && eye_flag->given; }
    bool target_given() const { return target_flag && target_flag->given; }

private:
    CameraPose current;
    const Setting* eye_flag = nullptr;
    const Setting* target_flag = nullptr;
};

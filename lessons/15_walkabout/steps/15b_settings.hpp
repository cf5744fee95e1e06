// What the flags and the panel can change.
#pragma once

#include "lessons/render/camera_flags.hpp"
#include "lessons/render/walking.hpp"

struct Settings {
    CameraFlags camera{{{1.2, 0.85, 5.7}, {-2.2, 1.8, -10.5}, 65.0}};

    void describe(Options& options) {
        camera.describe(options);
        describe_walking(options);
    }
};

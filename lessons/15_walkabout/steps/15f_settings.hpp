// What the flags and the panel can change.
#pragma once

#include "lessons/render/camera_flags.hpp"
#include "lessons/render/walking.hpp"

struct Settings {
    CameraFlags camera{{{1.2, 0.85, 5.7}, {-2.2, 1.8, -10.5}, 65.0}};
    double sun_bearing = 228.0, sun_height = 19.0;

    void describe(Options& options) {
        camera.describe(options);
        describe_walking(options);
        options.add("sun-bearing", sun_bearing, {0.0, 360.0}, "Degrees clockwise from north");
        options.add("sun-height", sun_height, {1.0, 90.0}, "Degrees above the horizon");
    }
};

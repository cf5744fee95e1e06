// What the flags and the panel can change.
#pragma once

#include "lessons/render/camera_flags.hpp"
#include "lessons/render/walking.hpp"

struct Settings {
    CameraFlags camera{{{1.2, 0.85, 5.7}, {-2.2, 1.8, -10.5}, 65.0}};
    double sun_bearing = 228.0, sun_height = 19.0;
    bool show_faces = false;
    float glass_index = 1.5f;
    std::optional<int> samples;
    std::optional<glm::dvec2> magnify;

    void describe(Options& options) {
        camera.describe(options);
        describe_walking(options);
        options.add("sun-bearing", sun_bearing, {0.0, 360.0}, "Degrees clockwise from north");
        options.add("sun-height", sun_height, {1.0, 90.0}, "Degrees above the horizon");
        options.add("show-faces", show_faces, "Tint each face of the sky's cube map");
        options.add("glass-index", glass_index, {1.0, 2.5}, "The glass ball's index of refraction");
        options.add("samples", samples, {1, 16}, "In each pixel: 1 at low quality and 4 at high, unless given");
        options.add("magnify", magnify, {"X,Y", {0.0, 1.0}, {0.0, 1.0}}, "A place in the frame, from its top left");
    }
};

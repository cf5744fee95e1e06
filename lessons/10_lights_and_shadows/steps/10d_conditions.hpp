// The camera, and everything else that flags and the panel can change.
#pragma once

#include "common/camera.hpp"
#include "lessons/10_lights_and_shadows/lights.hpp"
#include "lessons/10_lights_and_shadows/steps/10d_shadow_settings.hpp"

struct Conditions {
    OrbitCamera camera{.look = {0.0, 11.0},
                       .distance = 1.62,
                       .distances = {0.3, 4.0},
                       .field_of_view_degrees = 20.0,
                       .target = {0.03, 0.135, 0.0}};
    std::optional<float> oversample;
    bool labels = true;
    Lights lights;
    ShadowSettings shadows;
    bool show_map = false;

    void describe(Options& options) {
        camera.describe(options);
        options.add("oversample", oversample, {0.25, 2}, "Pixels drawn along each one shown").flag_only();
        options.add("labels", labels, "Name the materials");
        lights.describe(options);
        shadows.describe(options);
        options.add("show-map", show_map, "Show the sun's shadow map itself");
    }

    /// A narrow window gets a wider lens, so that the whole table stays in the picture.
    glm::mat4 clip_from_world(const Frame& frame) const {
        const float widening = std::max(1.0f, 1.75f / std::max(frame.aspect(), 1.0f));
        return perspective_for(frame, widening * camera.field_of_view_degrees, 0.05, 8.0) * camera.view_from_world();
    }
};

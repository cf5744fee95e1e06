// The wind that raises a sea. Step 22b builds this.
#pragma once

#include <cmath>

#include "common/program.hpp"
#include "common/runner/options.hpp"

struct SeaWind {
    float speed = 9.0f;           ///< metres a second, ten metres up
    float from_degrees = 300.0f;  ///< clockwise from north, which is -z; east is +x

    void describe(Options& options) {
        options.add("wind-speed", speed, {0, 30}, "In metres a second, ten metres above the sea");
        options.add("wind-from", from_degrees, {0, 360}, "In degrees, clockwise from north");
    }

    /// Sets the uniforms of sea_arrows.glsl. Whole loops are taken off in doubles, so any time is as exact as any
    /// other.
    void apply(Program& program, double seconds) const {
        constexpr double loop_seconds = 1000.0;
        const float from = glm::radians(from_degrees);
        program.set("wind_speed", speed);
        program.set("downwind", glm::vec2(-std::sin(from), std::cos(from)));
        program.set("loop_seconds", static_cast<float>(loop_seconds));
        program.set("loop_share", static_cast<float>(glm::fract(seconds / loop_seconds)));
    }
};

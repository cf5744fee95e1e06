// A grid, opened out like a fan from under the eye to the horizon.
#pragma once

#include "common/program.hpp"
#include "lessons/22_ocean/lookout.hpp"
#include "lessons/render/grid.hpp"

/// How far to each side of the heading the frame can see, in radians: all the way round, if it sees straight down.
inline double widest_bearing(const Lookout& lookout, double aspect) {
    const double margin = 0.15;  // waves carry water in from the sides
    const double half_height = std::tan(0.5 * glm::radians(lookout.field_of_view_degrees));
    const double pitch = glm::radians(std::abs(lookout.look.y));
    const double ahead = std::cos(pitch) - (half_height + margin) * std::sin(pitch);
    return ahead > 0.0 ? std::atan2(aspect * half_height, ahead) + margin : glm::pi<double>();
}

/// Sets the uniforms of fan.glsl.
inline void open_fan(Program& program, const Lookout& lookout, const Frame& frame) {
    program.set("clip_from_world", lookout.clip_from_world(frame));
    program.set("altitude", static_cast<float>(lookout.altitude_metres));
    program.set("heading", static_cast<float>(glm::radians(lookout.look.x)));
    program.set("half_angle", static_cast<float>(widest_bearing(lookout, frame.aspect())));
}

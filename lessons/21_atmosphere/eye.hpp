// A camera that stays over one spot. It can look round, and climb from the ground to beyond the Moon.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "lessons/planet/daylight.hpp"

constexpr PairForm azimuth_elevation{"AZIMUTH,ELEVATION", {-360.0, 360.0}, {-90.0, 90.0}};
constexpr Range altitudes{1.0, 1e9, true};

struct Eye {
    glm::dvec2 look{300.0, 7.0};  ///< degrees clockwise from north, and above the level
    double altitude_metres = 1500.0;
    double field_of_view_degrees = 36.0;  ///< from the bottom of the frame to the top

    void describe(Options& options) {
        options.add("look", look, azimuth_elevation, "Degrees clockwise from north, and above the level");
        options.add("altitude", altitude_metres, altitudes, "Metres above the ground");
        options.add("fov", field_of_view_degrees, {0.1, 150.0, true}, "Degrees from the frame's bottom to its top");
        options.control("Drag", "look round");
        options.control("Wheel", "sink and climb");
    }

    void update(const Frame& frame) {
        const glm::dvec2 turn = glm::dvec2(frame.input.drag) * (field_of_view_degrees / frame.size.y);
        look = {glm::mod(look.x - turn.x, 360.0), std::clamp(look.y + turn.y, -90.0, 90.0)};
        altitude_metres *= std::pow(0.8, frame.input.wheel);
        altitude_metres = std::clamp(altitude_metres, altitudes.least, altitudes.most);
    }

    /// The camera's right, up and back.
    glm::mat3 axes() const {
        const glm::vec3 back = -direction_at(look.x, look.y), up = direction_at(look.x, look.y + 90.0);
        return {glm::cross(up, back), up, back};
    }

    glm::mat3 direction_from_screen(const Frame& frame) const {
        const double reach = std::tan(0.5 * glm::radians(field_of_view_degrees));
        return glm::scale(glm::mat4(axes()), glm::vec3(reach * frame.aspect(), reach, -1.0));
    }

    /// For metres from the eye.
    glm::mat4 clip_from_relative(const Frame& frame) const {
        const double field = glm::radians(field_of_view_degrees), aspect = frame.aspect();
        return glm::mat4(glm::infinitePerspective(field, aspect, 0.2 * altitude_metres)) * glm::mat4(transpose(axes()));
    }
};

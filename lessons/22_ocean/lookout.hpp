// Where we stand and look, and where the sun is. The eye is the world's origin; north is -z and east is +x.
#pragma once

#include "lessons/render/camera_pose.hpp"

struct Lookout {
    double altitude_metres = 3.0, field_of_view_degrees = 42.0;
    glm::dvec2 look{260.0, -4.0}, sun{280.0, 13.0};  ///< degrees clockwise from north, and up
    glm::dvec2 place{-63.0, 21.0};                   ///< on the sea: x and z, in metres

    void describe(Options& options) {
        constexpr PairForm bearing{"AZIMUTH,ELEVATION", {-360.0, 360.0}, {-90.0, 90.0}};
        options.add("altitude", altitude_metres, {2, 1e6, true}, "Above the waves, in metres");
        options.add("fov", field_of_view_degrees, {5, 90}, "From the bottom of the frame to the top, in degrees");
        options.add("look", look, bearing, "Where to look");
        options.add("sun", sun, {"AZIMUTH,ELEVATION", {-360.0, 360.0}, {-6.0, 90.0}},
                    "Where the sun is, until twilight ends");
        options.add("place", place, {"X,Z", {-4e7, 4e7}, {-4e7, 4e7}}, "Metres east and south");
        options.control("Drag", "look round");
    }

    void update(const Frame& frame) {
        const glm::dvec2 turn = glm::dvec2(frame.input.drag) * (field_of_view_degrees / frame.size.y);
        look = {std::remainder(look.x - turn.x, 360.0), std::clamp(look.y + turn.y, -90.0, 90.0)};
    }

    static glm::dvec3 towards(glm::dvec2 bearing) { return direction_from_degrees({180.0 - bearing.x, bearing.y}); }

    glm::mat4 clip_from_world(const Frame& frame) const {
        const CameraPose pose{glm::dvec3(0.0), towards(look), field_of_view_degrees};
        return pose.clip_from_view(frame.aspect(), 0.1 * altitude_metres, 1e7) * pose.view_from_world();
    }

    /// The angle that one pixel covers, in a picture with so many rows.
    float pixel_radians(int rows) const { return static_cast<float>(glm::radians(field_of_view_degrees) / rows); }
};

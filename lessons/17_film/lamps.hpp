// Glowing balls: a few large ones that light the courtyard, and strings of little ones. Not required reading.
#pragma once

#include "common/program.hpp"
#include "lessons/render/courtyard_plan.hpp"
#include "lessons/render/sheet.hpp"

const glm::vec3 lamp_radiance(60.0f, 27.0f, 8.0f);
constexpr float lamp_radius = 0.13f;

inline std::vector<glm::vec3> hanging_lamps() {
    return {{-6, 3, -12}, {0, 3, -12}, {6, 3, -12}, {9, 3, -6}, {9, 3, 0}, {0, 10, -16}};
}

/// Every ball, for courtyard.vert, with its radiance in place of its colour.
inline Mesh make_bulbs() {
    court::Pieces balls;
    for (const glm::vec3 place : hanging_lamps()) {
        balls.add(placed(place, glm::vec3(lamp_radius)), {lamp_radiance, 0.0f, court::smooth});
    }
    const std::vector<glm::vec3> colours{{30, 15, 4}, {30, 1, 1}, {30, 15, 4}, {1, 6, 40}, {30, 15, 4}, {2, 18, 3}};
    for (const float z : {-9.0f, -4.5f, 0.0f}) {
        for (int i = 1; i < 24; ++i) {
            const float across = static_cast<float>(i) / 12.0f - 1.0f, sag = 0.9f * (1.0f - across * across);
            const glm::vec3 place(7.5f * across, court::eaves - sag, z + 1.5f * across);
            balls.add(placed(place, glm::vec3(0.035f)), {colours[i % colours.size()], 0.0f, court::smooth});
        }
    }
    return balls.made_of(make_ball(by_quality(8, 24)));
}

// What stands on the table, and where. Lengths are in metres.
#pragma once

#include "lessons/18_materials/exhibit.hpp"
#include "lessons/render/placed.hpp"
#include "lessons/render/quick_maps.hpp"

/// Scales a model until its longest side is `size`, and stands it with its middle over `spot`.
inline auto standing_at(glm::vec2 spot, float size, float turn_degrees) {
    return [=](const Bounds& own) {
        const glm::vec3 sides = own.high - own.low, foot(own.centre().x, own.low.y, own.centre().z);
        const float scale = size / std::max({sides.x, sides.y, sides.z, 1e-20f});
        return placed({spot.x, 0.0f, spot.y}, glm::vec3(scale), turn_degrees) * placed(-foot);
    };
}

inline formats::Model furniture(const Path& name) {
    return with_quick_maps(formats::read_model(find_data(name)));
}

inline std::shared_ptr<Exhibit> still_life() {
    const glm::vec3 copper(0.95f, 0.64f, 0.54f), blue_glaze(0.01f, 0.06f, 0.2f), chalk(0.8f);
    const std::vector<Ball> balls{{{-0.06f, 0.055f, 0.15f}, 0.055f, silver, 1.0f, 0.03f},
                                  {{-0.13f, 0.036f, -0.075f}, 0.036f, red_paint, 0.0f, 0.08f},
                                  {{-0.17f, 0.024f, 0.055f}, 0.024f, gold, 1.0f, 0.25f},
                                  {{0.04f, 0.04f, 0.265f}, 0.04f, blue_glaze, 0.0f, 0.3f},
                                  {{-0.07f, 0.03f, -0.25f}, 0.03f, copper, 1.0f, 0.42f},
                                  {{-0.16f, 0.018f, -0.16f}, 0.018f, chalk, 0.0f, 0.9f}};
    auto exhibit = std::make_shared<Exhibit>(balls, true);
    exhibit->add(furniture("assets/models/bottle.glb"), standing_at({0.01f, 0.03f}, 0.26f, 25));
    exhibit->add(furniture("assets/models/lantern.glb"), standing_at({0.06f, -0.17f}, 0.29f, -105));
    return exhibit;
}

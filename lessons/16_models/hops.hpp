// Three clips for the bottle, with the same keys and different interpolations.
#pragma once

#include "formats/models/model.hpp"

inline formats::Model with_hops(formats::Model model) {
    using enum formats::Interpolation;
    for (const formats::Interpolation interpolation : {step, linear, cubic_spline}) {
        formats::Channel lift{model.roots[0], formats::Property::translation, interpolation, {0, 1, 2}, 3};
        formats::Channel turn{model.roots[0], formats::Property::rotation, interpolation, {0, 1, 2}, 4};
        const auto add_key = [&](formats::Channel& channel, std::vector<float> value) {
            if (interpolation == cubic_spline) {
                value.insert(value.begin(), channel.width, 0.0f);
                value.insert(value.end(), channel.width, 0.0f);
            }
            channel.values.insert(channel.values.end(), value.begin(), value.end());
        };
        for (const float height : {0.0f, 0.3f, 0.0f}) add_key(lift, {0, height, 0});
        for (const float degrees : {0.0f, -90.0f, 0.0f}) {
            const float half = glm::radians(degrees) / 2.0f;
            add_key(turn, {0, 0, std::sin(half), std::cos(half)});
        }
        model.animations.push_back({"Hop", {lift, turn}, 2.0f});
    }
    return model;
}

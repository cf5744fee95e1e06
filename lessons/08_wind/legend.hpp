// Colour bars and their numbers, in the bottom left corner.
#pragma once

#include <vector>

#include "common/runner/frame.hpp"
#include "common/runner/overlay.hpp"
#include "lessons/08_wind/scale.hpp"

/// Any function from a share of a scale to linear light.
using Palette = glm::vec3 (*)(float);

/// One entry of the legend.
struct Key {
    std::string title;
    Scale scale;
    std::vector<Palette> stripes;
};

constexpr glm::vec4 bright_text(0.93f, 0.95f, 1.0f, 1.0f);
constexpr glm::vec4 dim_text(0.7f, 0.75f, 0.85f, 1.0f);
constexpr glm::vec4 card_colour(0.016f, 0.024f, 0.05f, 0.82f);

/// The trails' colours, with the map's beneath them if the map shows speed.
Key speed_key(const std::string& level, Scale speeds, bool on_the_map);

/// Four figures at most, unless that would need an exponent.
std::string brief(float value);

void draw_legend(const Frame& frame, Overlay& overlay, const std::vector<Key>& keys, const std::string& caption);

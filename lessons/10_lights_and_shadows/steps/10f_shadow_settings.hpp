// What can be changed about the shadows.
#pragma once

#include "common/runner/options.hpp"

struct ShadowSettings {
    int map_side = 2048;
    float sun_box_metres = 1.0f, bias_texels = 1.0f;
    enum class Filter { hard, bilinear, soft, softest } filter = Filter::soft;

    bool operator==(const ShadowSettings&) const = default;

    void describe(Options& options) {
        options.add("map-size", map_side, {64, 4096, true}, "Texels along the side of the sun's shadow map");
        options.add("sun-box", sun_box_metres, {0.1, 2}, "Metres from the middle of that map to its edge");
        options.add("bias", bias_texels, {0, 60, true}, "In texels: too little gives acne, too much detaches shadows");
        options.choose("filter", filter, {"hard", "bilinear", "soft", "softest"}, "How shadows' edges are smoothed");
    }
};

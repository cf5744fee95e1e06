// Woods, bare rock and snow, with edges as fine as the tile. Colours are sRGB, from 0 to 255. Step 14l builds this.
#pragma once

#include "lessons/planet/tiles/ground.hpp"

/// How much of a texel is under snow: it is pale, and not the yellow of a desert.
inline float snow_share(glm::vec3 colour) {
    return ramp(colour.b, 105.0f, 230.0f) * ramp(colour.r - colour.b, 40.0f, 20.0f);
}

/// How much is under trees: it is dark, and greener than it is blue.
inline float tree_share(glm::vec3 colour) {
    return ramp(colour.r, 125.0f, 25.0f) * ramp(colour.g - colour.b, 4.0f, 18.0f);
}

/// Nearly always 0 or 1. The larger the share, the more of the ground gets 1.
inline float patches(float share, float grain) {
    return ramp(grain + 5.0f * (share - 0.5f), -0.3f, 0.3f) * ramp(share, 0.0f, 0.12f);
}

inline glm::vec3 covered(glm::vec3 colour, float grain, float slope) {
    const glm::vec3 rock(96.0f, 91.0f, 86.0f), snow(205.0f, 213.0f, 226.0f), darker_under_trees(0.38f, 0.27f, 0.3f);
    const float snowy = snow_share(colour), wooded = tree_share(colour), cliff = ramp(slope, 0.7f, 1.3f);
    const glm::vec3 bare = glm::mix(colour, rock, std::max(ramp(snowy, 0.0f, 0.3f), cliff));
    const float mottle = (0.05f + 0.04f * cliff) * grain;
    const glm::vec3 mottled = bare * (1.0f - mottle - (patches(wooded, grain) - wooded) * darker_under_trees);
    return glm::mix(mottled, snow, patches(snowy, grain - 2.0f * cliff));
}

inline void paint_cover(Image& picture, const Ground& ground) {
    const auto cell = static_cast<float>(ground.key.cell_metres());
    for (int y = 0; y < Ground::samples; ++y) {
        for (int x = 0; x < Ground::samples; ++x) {
            const glm::vec4 sample = ground.colours.at(x, y);
            const float grain = (sample.a - 128.0f) / 26.0f, slope = glm::length(ground.rise(x, y)) / cell;
            picture.at(x, y) = bytes({covered(sample, grain, slope), 255.0f});
        }
    }
}

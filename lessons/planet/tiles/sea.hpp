// Paints the sea into a tile's picture. Step 14d builds this.
#pragma once

#include "lessons/planet/tiles/ground.hpp"

/// 1 on land and 0 at sea. It changes over about one cell, however steep the shore is.
inline float land_share(float height, glm::vec2 rise) {
    const float shore = 0.6f * (std::abs(rise.x) + std::abs(rise.y)) + 1e-4f;
    return ramp(height, -shore, shore);
}

inline glm::vec3 sea_colour(float height) {
    const glm::vec3 shallows(30.0f, 88.0f, 108.0f), shelf(18.0f, 58.0f, 96.0f), deep(3.0f, 17.0f, 46.0f);
    return glm::mix(glm::mix(shallows, shelf, ramp(height, 0.0f, -45.0f)), deep, ramp(height, -45.0f, -180.0f));
}

inline void paint_sea(Image& picture, const Ground& ground) {
    for (int y = 0; y < Ground::samples; ++y) {
        for (int x = 0; x < Ground::samples; ++x) {
            const float height = ground.heights.at(x, y), land = land_share(height, ground.rise(x, y));
            glm::u8vec4& texel = picture.at(x, y);
            if (land < 1.0f) texel = bytes({glm::mix(sea_colour(height), glm::vec3(texel), land), 0.0f});
            texel.a = static_cast<std::uint8_t>(255.0f * land);
        }
    }
}

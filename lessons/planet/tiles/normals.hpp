// A tile's map of normals. Step 14g builds this.
#pragma once

#include "lessons/planet/tiles/sea.hpp"

/// The east and south parts of each normal, with 128 for 0.
inline std::vector<glm::u8vec2> normal_map(const Ground& ground) {
    const auto cell = static_cast<float>(ground.key.cell_metres());
    const float emphasis = std::max(1.0f, std::pow(cell / 110.0f, 0.55f));
    std::vector<glm::u8vec2> normals;
    for (int y = 0; y < Ground::samples; ++y) {
        const glm::vec2 run(cell * std::max(ground.narrowing(y), 0.55f), cell);
        for (int x = 0; x < Ground::samples; ++x) {
            const glm::vec2 rise = ground.rise(x, y);
            const glm::vec2 slope = emphasis * land_share(ground.heights.at(x, y), rise) * rise / run;
            normals.emplace_back(128.5f - 127.0f * slope / std::sqrt(1.0f + glm::dot(slope, slope)));
        }
    }
    return normals;
}

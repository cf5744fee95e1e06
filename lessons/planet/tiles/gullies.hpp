// Made-up ridges and gullies, as fine as a tile's own cells. Step 14k builds this.
#pragma once

#include "lessons/planet/tiles/bumps.hpp"
#include "lessons/planet/tiles/enlarge.hpp"

/// Noise about 1 in size: broad ribs, with steep gullies between them, that run down the slope.
inline float ridges(const Bumps& noise, glm::ivec2 at, glm::vec2 rise) {
    const glm::vec2 uphill = rise / (glm::length(rise) + 1e-9f);
    const glm::ivec2 one = glm::ivec2(1.4f * uphill + 4.5f) - 4, two = glm::ivec2(2.8f * uphill + 4.5f) - 4;
    float streak = 0.0f;
    for (const glm::ivec2 step : {-two, -one, glm::ivec2(0), one, two}) streak += 0.35f * noise.bump(at + step);
    return 0.8f * streak - 0.9f * (std::abs(streak) - 0.8f);
}

/// How high a level's ridges are, as a share of the rise across a cell.
inline float roughness(int level) {
    const float coarse = ramp(static_cast<float>(level), 9.5f, 4.5f);
    return 0.24f + 0.14f * ramp(static_cast<float>(level), 15.0f, 11.0f) + 0.95f * coarse * coarse;
}

/// The rise across a cell, though never more than a scree's, nor quite nothing on a plain.
inline float relief_metres(float height, glm::vec2 rise, float cell) {
    const float least_slope = 0.0005f + 0.012f * ramp(height, 2300.0f, 3300.0f);
    const float deep_sea_calm = ramp(height, -60.0f, -20.0f);
    return deep_sea_calm * (std::min(glm::length(rise), 0.6f * cell) + least_slope * cell);
}

/// Alpha holds a grain, about 128. It is high in hollows, and gains finer specks at each level.
inline std::uint8_t finer_grain(float grain, float ridge, float speck) {
    return static_cast<std::uint8_t>(
        std::clamp(128.5f + 0.86f * (grain - 128.0f) - 11.0f * ridge + 10.0f * speck, 0.0f, 255.0f));
}

inline void add_gullies(Ground& ground, const Ground& parent) {
    static const Bumps noise;
    const auto cell = static_cast<float>(ground.key.cell_metres());
    const float rough = roughness(ground.key.level);
    for (int y = 0; y < Ground::samples; ++y) {
        const float strength = ramp(ground.narrowing(y), 0.22f, 0.7f);
        for (int x = 0; x < Ground::samples; ++x) {
            const glm::ivec2 halves = halves_in_parent(ground.key, x, y), low = halves / 2, high = halves - low;
            const glm::vec2 rise = 0.25f * (parent.rise(low.x, low.y) + parent.rise(high.x, high.y));
            const glm::ivec2 at = glm::ivec2(x, y) + ground.key.level * glm::ivec2(89, 37);
            const float ridge = strength * ridges(noise, at, rise);
            float& height = ground.heights.at(x, y);
            height += ridge * rough * relief_metres(height, rise, cell);
            std::uint8_t& grain = ground.colours.at(x, y).a;
            grain = finer_grain(grain, ridge, strength * noise.speck({at.y, at.x}));
        }
    }
}

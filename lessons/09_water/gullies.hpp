// Cuts V-shaped gullies that run straight downhill.
#pragma once

#include "lessons/09_water/island.hpp"
#include "lessons/09_water/shape_map.hpp"
#include "lessons/render/hash.hpp"

/// Furrows from -0.25 to 0.25, which repeat once in each step of `across`. Every corner of a square grid starts furrows
/// of its own, and the four around a place are blended.
inline float furrows(glm::vec2 place, glm::vec2 across) {
    const auto from = [&](int right, int down) {
        const glm::ivec2 corner = glm::ivec2(place) + glm::ivec2(right, down);
        const float phase = random_from(corner.x, corner.y) + glm::dot(across, place - glm::vec2(corner));
        return std::abs(glm::fract(phase) - 0.5f) - 0.25f;
    };
    const glm::vec2 blend = glm::smoothstep(0.0f, 1.0f, glm::fract(place));
    return glm::mix(glm::mix(from(0, 0), from(1, 0), blend.x), glm::mix(from(0, 1), from(1, 1), blend.x), blend.y);
}

/// One set of gullies, `spacing` nodes apart. Plains have none, and cliffs keep their clean faces.
inline HeightGrid carved_once(const HeightGrid& heights, float cell_metres, float spacing) {
    HeightGrid carved = heights;
    for (int y = 0; y < heights.size.y; ++y) {
        for (int x = 0; x < heights.size.x; ++x) {
            const glm::vec2 slope = slope_at(heights, x, y, cell_metres);
            const float steepness = glm::length(slope);
            const float strength = std::min({steepness - 0.02f, 0.55f, 2.2f - 1.4f * steepness});
            if (strength <= 0.0f) continue;
            const glm::vec2 across = glm::vec2(slope.y, -slope.x) / steepness;
            carved.at(x, y) += 0.55f * strength * spacing * cell_metres * furrows(glm::vec2(x, y) / spacing, across);
        }
    }
    return carved;
}

/// Each set is half the size of the last and runs down its sides, so the gullies branch as real ones do.
inline HeightGrid with_gullies(const Island& island) {
    HeightGrid heights = island.heights;
    const float widest_metres = std::min(8.0f * island.surveyed_metres, 900.0f);
    for (float spacing = std::min(widest_metres / island.cell_metres, 48.0f); spacing > 3.0f; spacing /= 2.0f) {
        heights = carved_once(heights, island.cell_metres, spacing);
    }
    return heights;
}

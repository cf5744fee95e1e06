// A picture of the ground's shape, which is much finer than its triangles.
#pragma once

#include "common/texture.hpp"
#include "lessons/planet/terrain.hpp"

/// Rise over run, towards the east and the south.
inline glm::vec2 slope_at(const HeightGrid& heights, int x, int y, float cell_metres) {
    const float east = heights.at_clamped(x + 1, y) - heights.at_clamped(x - 1, y);
    const float south = heights.at_clamped(x, y + 1) - heights.at_clamped(x, y - 1);
    return glm::vec2(east, south) / (2.0f * cell_metres);
}

/// How steeply a node stands above its surroundings: more than 0 on a ridge, and less in a hollow.
inline float bulge_at(const HeightGrid& heights, int x, int y, float cell_metres) {
    constexpr int reach = 3;
    const float around = heights.at_clamped(x - reach, y) + heights.at_clamped(x + reach, y) +
                         heights.at_clamped(x, y - reach) + heights.at_clamped(x, y + reach);
    return (heights.at(x, y) - around / 4.0f) / (reach * cell_metres);
}

/// The normal's x and z in red and green, and the bulge in blue. Numbers from -1 to 1 are stored from 0 to 255.
inline Texture shape_map(const HeightGrid& heights, float cell_metres) {
    Image map(heights.size);
    for (int y = 0; y < map.size.y; ++y) {
        for (int x = 0; x < map.size.x; ++x) {
            const glm::vec2 slope = slope_at(heights, x, y, cell_metres);
            const glm::vec3 normal = glm::normalize(glm::vec3(-slope.x, 1.0f, -slope.y));
            const float bulge = glm::clamp(4.0f * bulge_at(heights, x, y, cell_metres), -1.0f, 1.0f);
            map.at(x, y) = glm::vec4(normal.x, normal.z, bulge, 1.0f) * 127.0f + 128.0f;
        }
    }
    return {map.size, GL_RGBA8, map.pixels.data()};
}

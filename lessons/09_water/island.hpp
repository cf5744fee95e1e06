// An elevation file, made into a square grid of heights whose edges run down into the sea. Not required reading.
#pragma once

#include "lessons/planet/elevation.hpp"

/// Places are in metres: x east and z south of the middle, and y above sea level.
struct Island {
    HeightGrid heights;            ///< 2^n + 1 nodes a side
    float cell_metres = 0.0f;      ///< from one node to the next
    float surveyed_metres = 0.0f;  ///< from one of the file's own heights to the next
    float region_metres = 0.0f;    ///< the side of the square that was asked for, which a margin surrounds
    float tree_line_metres = 0.0f;
    /// Of the measured ground: the height below which each hundredth of it lies, from the lowest to the highest.
    std::vector<float> percentiles;

    float lowest() const { return percentiles.front(); }
    float highest() const { return percentiles.back(); }
    int nodes() const { return heights.size.x; }
    float side_metres() const { return cell_metres * static_cast<float>(nodes() - 1); }

    glm::vec3 position(glm::ivec2 node) const {
        const glm::vec2 xz = glm::vec2(node - nodes() / 2) * cell_metres;
        return {xz.x, heights.at(node.x, node.y), xz.y};
    }
    glm::vec2 node_at(glm::vec2 xz) const { return xz / cell_metres + 0.5f * static_cast<float>(nodes() - 1); }
    float height_at(glm::vec2 xz) const { return heights.bilinear(node_at(xz)); }

    /// Where a ray first meets the ground or the water.
    std::optional<glm::vec3> hit(glm::vec3 from, glm::vec3 direction, float level_metres) const;
};

Island make_island(const ElevationFile& file);

/// 22 km of the Sierra Blanca in Colorado, or another part of the file that they come from.
ElevationFile shipped_file(const Placement& placement = {glm::dvec2(-105.485, 37.59), 22000.0});
inline Island shipped_island() {
    return make_island(shipped_file());
}

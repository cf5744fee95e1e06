// The ground as it is drawn. World space is in metres: x east and z south of the region's centre, y the elevation.
#pragma once

#include "common/error.hpp"
#include "lessons/planet/elevation.hpp"

struct Landscape {
    /// The region and a margin around it, in which the ground sinks into the sea. There are 2^n + 1 nodes a side.
    HeightGrid heights;
    /// The heights that the ground is lit by. They have gullies even where `heights` are just as measured.
    HeightGrid carved;
    float cell_metres = 0.0f;
    float region_metres = 0.0f;

    /// Of the measured ground: the height below which each hundredth of it lies, from the lowest to the highest.
    std::vector<float> percentiles;
    float tree_line_metres = 0.0f;

    float lowest() const { return percentiles.front(); }
    float highest() const { return percentiles.back(); }
    int nodes() const { return heights.size.x; }
    float side_metres() const { return cell_metres * static_cast<float>(nodes() - 1); }

    glm::vec3 node_position(glm::ivec2 node) const {
        const glm::vec2 xz = glm::vec2(node - nodes() / 2) * cell_metres;
        return {xz.x, heights.at(node.x, node.y), xz.y};
    }
    float height_at(glm::vec2 xz) const {
        return heights.bilinear(xz / cell_metres + 0.5f * static_cast<float>(nodes() - 1));
    }

    /// Where a ray first meets the ground or the water.
    std::optional<glm::vec3> hit(glm::vec3 from, glm::vec3 direction, float level_metres) const;
};

/// Rise over run, towards the east and the south.
inline glm::vec2 slope_at(const HeightGrid& heights, int x, int y, float cell_metres) {
    return glm::vec2(heights.at_clamped(x + 1, y) - heights.at_clamped(x - 1, y),
                     heights.at_clamped(x, y + 1) - heights.at_clamped(x, y - 1)) /
           (2.0f * cell_metres);
}

/// Gullies too small for the file to record are made up. `gullies` is how far they move the ground: at 0 they are only
/// in the lighting, and at 1 they are as deep as they look.
Landscape make_landscape(const ElevationFile& file, float gullies);

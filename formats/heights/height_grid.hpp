// A grid of heights, and the grey PNG that stores one. No OpenGL and no geodata library here.
#pragma once

#include <glm/glm.hpp>
#include <limits>
#include <vector>

#include "common/files.hpp"

namespace formats {

/// The height of a void: a cell that was never measured. Test for it with std::isnan.
constexpr float no_height = std::numeric_limits<float>::quiet_NaN();

/// Heights row by row. Positions count cells, and whole numbers fall exactly on the samples.
struct HeightGrid {
    glm::ivec2 size{0};
    std::vector<float> metres;

    HeightGrid() = default;
    explicit HeightGrid(glm::ivec2 cells, float fill_metres = 0.0f);

    float& at(int x, int y) { return metres[static_cast<std::size_t>(y) * size.x + x]; }
    float at(int x, int y) const { return metres[static_cast<std::size_t>(y) * size.x + x]; }
    float at_clamped(int x, int y) const { return at(glm::clamp(x, 0, size.x - 1), glm::clamp(y, 0, size.y - 1)); }

    /// Blends the four samples around a position; a void if one that counts is. The edges continue outwards.
    float bilinear(glm::dvec2 position) const;

    /// A smooth curve through the sixteen samples around a position, for enlarging a grid without creases.
    float bicubic(glm::dvec2 position) const;

    /// The lowest and highest heights, voids aside. Both are voids if every cell is.
    glm::vec2 range_metres() const;
};

/// Patches every void smoothly from the heights around it. A grid with no heights at all stays as it is.
void fill_voids(HeightGrid& grid);

/// Reads an 8- or 16-bit grey PNG, top row first. Black and white stand for the two given heights, and a transparent
/// pixel is a void. A picture in colour is refused.
HeightGrid read_height_png(const Path& path, glm::dvec2 black_white_metres);

}  // namespace formats

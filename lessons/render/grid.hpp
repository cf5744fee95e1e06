// A flat sheet of triangles, for a vertex shader to lift. Step 09a builds this.
#pragma once

#include "common/mesh.hpp"

/// Points from (0, 0) to (1, 1), row by row, as grid_indices expects them.
inline std::vector<glm::vec2> grid_points(int columns, int rows) {
    std::vector<glm::vec2> points;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            points.push_back(glm::vec2(column, row) / glm::vec2(columns, rows));
        }
    }
    return points;
}

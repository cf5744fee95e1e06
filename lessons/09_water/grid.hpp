// A flat sheet of vertices, for a vertex shader to lift.
#pragma once

#include <glm/glm.hpp>
#include <vector>

/// Points from (0, 0) to (1, 1), in the order that grid_indices expects.
inline std::vector<glm::vec2> grid_points(int columns, int rows) {
    std::vector<glm::vec2> points;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column)
            points.push_back(glm::vec2(column, row) / glm::vec2(columns, rows));
    }
    return points;
}

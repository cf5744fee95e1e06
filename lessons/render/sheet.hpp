// A mesh for any surface that a formula describes. Step 10a builds this.
#pragma once

#include <functional>
#include <glm/gtc/constants.hpp>

#include "common/mesh.hpp"

/// `place` is given u and v from 0 to 1, which run right and down as the sheet is seen from outside.
inline Mesh make_sheet(int columns, int rows, const std::function<glm::vec3(glm::vec2)>& place) {
    const glm::vec2 du(0.002f, 0.0f), dv(0.0f, 0.002f);
    std::vector<SurfaceVertex> vertices;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const glm::vec2 uv = glm::vec2(column, row) / glm::vec2(columns, rows);
            const glm::vec2 inside(uv.x, glm::clamp(uv.y, dv.y, 1.0f - dv.y));  // a pole has no "right"
            const glm::vec3 right = place(inside + du) - place(inside - du);
            const glm::vec3 down = place(inside + dv) - place(inside - dv);
            vertices.push_back({place(uv), glm::normalize(glm::cross(down, right)), uv});
        }
    }
    return {vertices, {3, 3, 2}, grid_indices(columns, rows)};
}

/// A level circle: from -z at 0, by way of -x, +z and +x, to -z again at 1.
inline glm::vec3 round_y(float turns) {
    const float angle = glm::two_pi<float>() * turns;
    return {-std::sin(angle), 0.0f, -std::cos(angle)};
}

/// Of radius 1.
inline Mesh make_ball(int columns) {
    return make_sheet(columns, columns / 2, [](glm::vec2 uv) {
        const float down = glm::pi<float>() * uv.y;
        return std::sin(down) * round_y(uv.x) + glm::vec3(0.0f, std::cos(down), 0.0f);
    });
}

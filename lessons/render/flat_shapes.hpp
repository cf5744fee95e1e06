// A square and a cube, for a model matrix to stretch into walls and boxes. Step 10b builds this.
#pragma once

#include <array>

#include "lessons/render/sheet.hpp"

/// From -1 to 1 in x and y, facing +z.
inline Mesh make_square() {
    return make_sheet(1, 1, [](glm::vec2 uv) { return glm::vec3(2.0f * uv.x - 1.0f, 1.0f - 2.0f * uv.y, 0.0f); });
}

/// From -1 to 1. Its faces lie side by side in the texture, each with a sixth of the width.
inline Mesh make_cube() {
    const std::array<glm::vec3, 6> normals{{{0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}};
    std::vector<SurfaceVertex> vertices;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t face = 0; face < 6; ++face) {
        const glm::vec3 normal = normals[face], up = face < 4 ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -1);
        for (const glm::vec2 uv : {glm::vec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
            const glm::vec3 corner = normal + (2 * uv.x - 1) * glm::cross(up, normal) + (1 - 2 * uv.y) * up;
            vertices.push_back({corner, normal, {(static_cast<float>(face) + uv.x) / 6.0f, uv.y}});
        }
        for (const std::uint32_t index : grid_indices(1, 1, 4 * face)) indices.push_back(index);
    }
    return {vertices, {3, 3, 2}, indices};
}

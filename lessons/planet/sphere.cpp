#include "lessons/planet/sphere.hpp"

#include "common/camera.hpp"

Mesh make_sphere(int columns) {
    const int rows = columns / 2;
    std::vector<SurfaceVertex> vertices;
    for (int row = 0; row <= rows; ++row) {
        // A pole is a row of vertices in one place. Each takes the u of the middle of the one triangle that it tips.
        const double shift = row == 0 ? -0.5 : row == rows ? 0.5 : 0.0;
        for (int column = 0; column <= columns; ++column) {  // the last column lies on the first, with u = 1
            const glm::dvec2 uv((column + shift) / columns, static_cast<double>(row) / rows);
            const glm::vec3 up = direction_from_degrees({360.0 * uv.x - 180.0, 90.0 - 180.0 * uv.y});
            vertices.push_back({.position = up, .normal = up, .uv = uv});
        }
    }
    return {vertices, {3, 3, 2}, grid_indices(columns, rows)};
}

#include "lessons/05_textured_cube/box.hpp"

#include <array>

namespace {

struct Face {
    glm::vec3 right, up;  // as seen from outside
};

const std::array<Face, 6> faces{{{{1, 0, 0}, {0, 1, 0}},
                                 {{0, 0, -1}, {0, 1, 0}},
                                 {{-1, 0, 0}, {0, 1, 0}},
                                 {{0, 0, 1}, {0, 1, 0}},
                                 {{1, 0, 0}, {0, 0, -1}},
                                 {{1, 0, 0}, {0, 0, 1}}}};

}  // namespace

Mesh make_box(float edge_radius, glm::vec3 proportions) {
    // Each face is a grid whose lines crowd together at the edges, where it curves.
    std::vector<float> lines;
    for (const float part : {0.0f, 0.35f, 0.6f, 0.8f, 1.0f}) lines.push_back(-1.0f + part * edge_radius);
    for (const float part : {1.0f, 0.8f, 0.6f, 0.35f, 0.0f}) lines.push_back(1.0f - part * edge_radius);
    const int cells = static_cast<int>(lines.size()) - 1;

    std::vector<SurfaceVertex> vertices;
    std::vector<std::uint32_t> indices;
    for (const Face& face : faces) {
        const glm::vec3 outwards = glm::cross(face.right, face.up);
        const glm::vec2 face_size(glm::length(face.right * proportions), glm::length(face.up * proportions));
        const glm::vec2 crop = face_size / glm::vec2(proportions);  // the front face shows the whole picture

        const std::vector<std::uint32_t> triangles = grid_indices(cells, cells, vertices.size());
        indices.insert(indices.end(), triangles.begin(), triangles.end());
        for (const float down : lines) {
            for (const float across : lines) {
                const glm::vec3 on_cube = outwards + across * face.right - down * face.up;
                // A rounded cube is all the points at one distance from a smaller cube.
                const glm::vec3 on_core = glm::clamp(on_cube, edge_radius - 1.0f, 1.0f - edge_radius);
                const glm::vec3 normal = edge_radius > 0.0f ? glm::normalize(on_cube - on_core) : outwards;
                vertices.push_back(
                    {on_core + edge_radius * normal, normal, 0.5f + 0.5f * crop * glm::vec2(across, down)});
            }
        }
    }
    return {vertices, {3, 3, 2}, indices};
}

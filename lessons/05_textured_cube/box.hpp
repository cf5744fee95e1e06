// A cube with rounded edges.
#pragma once

#include "lessons/05_textured_cube/cube.hpp"

inline std::vector<float> grid_lines(float edge_radius) {
    std::vector<float> lines;  // from -1 to 1, crowded together at the edges, where the face curves
    for (const float part : {0.0f, 0.35f, 0.6f, 0.8f, 1.0f}) lines.push_back(-1.0f + part * edge_radius);
    for (const float part : {1.0f, 0.8f, 0.6f, 0.35f, 0.0f}) lines.push_back(1.0f - part * edge_radius);
    return lines;
}

inline SurfaceVertex rounded(SurfaceVertex sharp, float edge_radius) {
    // A rounded cube is all the points at one distance from a smaller cube, its core.
    const glm::vec3 on_core = glm::clamp(sharp.position, edge_radius - 1.0f, 1.0f - edge_radius);
    if (on_core == sharp.position) return sharp;
    const glm::vec3 normal = glm::normalize(sharp.position - on_core);
    return {on_core + edge_radius * normal, normal, sharp.uv};
}

/// Keeps the middle of the picture: as much as suits the face's shape once the cube has been stretched.
inline glm::vec2 cropped(glm::vec2 uv, const Face& face, glm::vec3 stretch) {
    const glm::vec2 face_size(glm::length(face.right * stretch), glm::length(face.up * stretch));
    const glm::vec2 front_size(stretch.x, stretch.y);  // the front shows the whole picture
    return 0.5f + (uv - 0.5f) * face_size / front_size;
}

inline Mesh make_box(float edge_radius, glm::vec3 stretch) {
    const std::vector<float> lines = grid_lines(edge_radius);
    const int cells = static_cast<int>(lines.size()) - 1;
    std::vector<SurfaceVertex> vertices;
    std::vector<std::uint32_t> indices;
    for (const Face& face : cube_faces) {
        for (const std::uint32_t index : grid_indices(cells, cells, vertices.size())) indices.push_back(index);
        for (const float down : lines) {
            for (const float across : lines) {
                vertices.push_back(rounded(face_vertex(face, across, down), edge_radius));
                vertices.back().uv = cropped(vertices.back().uv, face, stretch);
            }
        }
    }
    return {vertices, {3, 3, 2}, indices};
}

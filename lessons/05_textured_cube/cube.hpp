// A cube from -1 to 1, with the whole of a picture on each face.
#pragma once

#include <array>

#include "common/mesh.hpp"

struct Face {
    glm::vec3 right, up;  // as seen from outside
};

inline const std::array<Face, 6> cube_faces{{
    {{1, 0, 0}, {0, 1, 0}},   // front
    {{0, 0, -1}, {0, 1, 0}},  // right
    {{-1, 0, 0}, {0, 1, 0}},  // back
    {{0, 0, 1}, {0, 1, 0}},   // left
    {{1, 0, 0}, {0, 0, -1}},  // top
    {{1, 0, 0}, {0, 0, 1}},   // bottom
}};

inline SurfaceVertex face_vertex(const Face& face, float across, float down) {
    // Both run from -1 at the face's top left corner to 1 at its bottom right.
    const glm::vec3 outwards = glm::cross(face.right, face.up);
    return {outwards + across * face.right - down * face.up, outwards, 0.5f + 0.5f * glm::vec2(across, down)};
}

inline Mesh make_cube() {
    std::vector<SurfaceVertex> vertices;
    std::vector<std::uint32_t> indices;
    for (const Face& face : cube_faces) {
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) indices.push_back(vertices.size() + corner);
        vertices.push_back(face_vertex(face, -1, -1));
        vertices.push_back(face_vertex(face, -1, 1));
        vertices.push_back(face_vertex(face, 1, 1));
        vertices.push_back(face_vertex(face, 1, -1));
    }
    return {vertices, {3, 3, 2}, indices};
}

// Tangents for a model that has normal maps and lacks them. Step 16f builds this.
#pragma once

#include <cmath>
#include <map>
#include <utility>

#include "formats/models/model.hpp"

/// A direction of length 1, or zero if it has none.
inline glm::vec3 unit_or_zero(glm::dvec3 vector) {
    return vector == glm::dvec3(0.0) ? vector : glm::normalize(vector);
}

/// Turns a strip or a fan into a plain list, with three indices for each triangle.
inline void list_triangles(formats::Primitive& primitive) {
    if (primitive.mode <= formats::Mode::triangles) return;
    const std::vector<std::uint32_t> old = std::exchange(primitive.indices, {});
    for (std::size_t i = 0; i + 2 < old.size(); ++i) {
        const std::array strip{old[i], old[i + 1 + i % 2], old[i + 2 - i % 2]}, fan{old[0], old[i + 1], old[i + 2]};
        const auto& corners = primitive.mode == formats::Mode::triangle_strip ? strip : fan;
        primitive.indices.insert(primitive.indices.end(), corners.begin(), corners.end());
    }
    primitive.mode = formats::Mode::triangles;
}

/// Adds a copy of a vertex, and gives the copy's index.
inline std::uint32_t copy_vertex(formats::Primitive& p, std::uint32_t index) {
    const auto copy = [&](auto&... arrays) { ((arrays.empty() ? void() : arrays.push_back(arrays[index])), ...); };
    copy(p.positions, p.normals, p.tangents, p.uvs[0], p.uvs[1], p.colours, p.joints, p.weights);
    for (formats::MorphTarget& target : p.targets) copy(target.positions, target.normals, target.tangents);
    return static_cast<std::uint32_t>(p.positions.size() - 1);
}

/// xyz is the way in which u grows across a triangle. w is 1, or -1 if the picture is mirrored, or 0 if it has no area.
inline glm::vec4 triangle_tangent(glm::vec3 edge_1, glm::vec3 edge_2, glm::vec2 uv_1, glm::vec2 uv_2) {
    const float turn = glm::sign(uv_1.x * uv_2.y - uv_2.x * uv_1.y);
    return {turn * unit_or_zero(edge_1 * uv_2.y - edge_2 * uv_1.y), -turn};
}

inline void generate_tangents(formats::Primitive& p, const formats::Map& map) {
    list_triangles(p);
    p.tangents.assign(p.positions.size(), glm::vec4(0.0f));
    const std::vector<glm::vec2>& uvs = p.uvs.at(map.uv_set);
    const glm::mat2 moved(map.transform);
    std::map<std::uint32_t, std::uint32_t> twins;  // of the vertices where a picture meets its mirror image
    for (std::size_t i = 0; i < p.indices.size() / 3 * 3; ++i) {
        const std::size_t first = i - i % 3;
        const std::uint32_t a = p.indices[i], b = p.indices[first + (i + 1) % 3], c = p.indices[first + (i + 2) % 3];
        const glm::vec3 to_b = p.positions[b] - p.positions[a], to_c = p.positions[c] - p.positions[a];
        const glm::vec4 tangent = triangle_tangent(to_b, to_c, moved * (uvs[b] - uvs[a]), moved * (uvs[c] - uvs[a]));
        if (tangent.w == 0.0f) continue;
        if (p.tangents[a].w == -tangent.w) {
            if (!twins.contains(a)) {
                twins[a] = copy_vertex(p, a);
                p.tangents.back() = glm::vec4(0.0f);
            }
            p.indices[i] = twins[a];
        }
        const float angle = std::acos(glm::clamp(glm::dot(unit_or_zero(to_b), unit_or_zero(to_c)), -1.0f, 1.0f));
        glm::vec4& sum = p.tangents[p.indices[i]];
        sum = {glm::vec3(sum) + angle * glm::vec3(tangent), tangent.w};
    }
    for (glm::vec4& tangent : p.tangents) tangent = {unit_or_zero(glm::vec3(tangent)), tangent.w};
}

inline formats::Model with_tangents(formats::Model model) {
    for (formats::Mesh& mesh : model.meshes) {
        for (formats::Primitive& p : mesh.primitives) {
            const formats::Map& map = model.materials[p.material].normal_map;
            const bool mapped = map.image != formats::none && !p.uvs.at(map.uv_set).empty();
            const bool lacking = p.tangents.empty() || p.normals.empty();
            if (mapped && lacking && p.mode >= formats::Mode::triangles) generate_tangents(p, map);
        }
    }
    return model;
}

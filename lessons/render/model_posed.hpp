// A posed model's vertices on the CPU: what the vertex shader works out, for those who need to know it.
// Step 16l builds this.
#pragma once

#include "lessons/render/bounds.hpp"
#include "lessons/render/model_morph.hpp"
#include "lessons/render/model_pieces.hpp"
#include "lessons/render/model_skin.hpp"
#include "lessons/render/model_tangents.hpp"

inline void morph_vertices(formats::Primitive& p, const std::vector<float>& weights) {
    if (p.targets.empty()) return;
    for (const glm::vec2 strong : strongest_targets(weights)) {
        const auto& [positions, normals, tangents] = p.targets[static_cast<std::size_t>(strong.x)];
        for (std::size_t i = 0; i < p.positions.size(); ++i) {
            if (!positions.empty()) p.positions[i] += strong.y * positions[i];
            if (!normals.empty() && !p.normals.empty()) p.normals[i] += strong.y * normals[i];
            if (!tangents.empty() && !p.tangents.empty()) p.tangents[i] += glm::vec4(strong.y * tangents[i], 0.0f);
        }
    }
    p.targets.clear();
}

inline void move_vertex(formats::Primitive& p, std::size_t i, const glm::mat4& matrix) {
    p.positions[i] = matrix * glm::vec4(p.positions[i], 1.0f);
    if (p.normals.empty() && p.tangents.empty()) return;
    const glm::dmat3 axes(matrix);
    const double hand = is_mirrored(matrix) ? -1.0 : 1.0;
    const glm::dmat3 faces(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1]));
    if (!p.normals.empty()) p.normals[i] = unit_or_zero(hand * (faces * glm::dvec3(p.normals[i])));
    if (!p.tangents.empty()) p.tangents[i] = {unit_or_zero(axes * glm::dvec3(p.tangents[i])), hand * p.tangents[i].w};
}

/// Calls `use` with each piece in the model's space. Its triangles are a plain list, and run anticlockwise.
template <class Use>
void for_each_posed(const formats::Model& model, const Pose& pose, Use use) {
    const std::vector<glm::mat4> nodes = model_from_nodes(model, pose);
    for (const ModelPiece& piece : pieces_of(model)) {
        formats::Primitive p = model.meshes[piece.mesh].primitives[piece.primitive];
        morph_vertices(p, pose[piece.node].morph_weights);
        const int skin = model.nodes[piece.node].skin;
        const auto joints = skin == formats::none ? std::vector<glm::mat4>() : joint_matrices(model.skins[skin], nodes);
        for (std::size_t i = 0; i < p.positions.size(); ++i) {
            const auto pull = [&](int k) { return p.weights[i][k] * joints[p.joints[i][k]]; };
            move_vertex(p, i, joints.empty() ? nodes[piece.node] : pull(0) + pull(1) + pull(2) + pull(3));
        }
        list_triangles(p);
        if (p.mode == formats::Mode::triangles && is_mirrored(nodes[piece.node])) std::ranges::reverse(p.indices);
        use(std::move(p));
    }
}

inline Bounds posed_bounds(const formats::Model& model, const Pose& pose) {
    Bounds bounds;
    for_each_posed(model, pose, [&](const formats::Primitive& p) {
        for (const std::uint32_t index : p.indices) bounds.add(p.positions[index]);
    });
    return bounds;
}

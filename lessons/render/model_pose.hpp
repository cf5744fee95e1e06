// Where each node of a model is. Step 16c builds this.
#pragma once

#include "formats/models/model.hpp"

/// What an animation can change about a node.
struct NodePose {
    glm::vec3 translation;
    glm::quat rotation;
    glm::vec3 scale;
    std::vector<float> morph_weights;
};

/// One for each node.
using Pose = std::vector<NodePose>;

inline Pose rest_pose(const formats::Model& model) {
    Pose pose;
    for (const formats::Node& node : model.nodes) {
        pose.push_back({node.translation, node.rotation, node.scale, node.morph_weights});
    }
    return pose;
}

/// Each node's matrix. A parent comes before its children, so its matrix is ready when they need it.
inline std::vector<glm::mat4> model_from_nodes(const formats::Model& model, const Pose& pose) {
    std::vector<glm::mat4> matrices;
    for (std::size_t i = 0; i < pose.size(); ++i) {
        const formats::Node& node = model.nodes[i];
        const glm::mat4 moved = glm::translate(node.matrix, pose[i].translation);
        const glm::mat4 parent_from_node = glm::scale(moved * glm::mat4_cast(pose[i].rotation), pose[i].scale);
        matrices.push_back(node.parent == formats::none ? parent_from_node : matrices[node.parent] * parent_from_node);
    }
    return matrices;
}

/// Whether the matrix turns a right hand into a left one.
inline bool is_mirrored(const glm::mat4& matrix) {
    return glm::determinant(glm::dmat3(matrix)) < 0.0;
}

// The matrices that bend a skin, for shaders/include/model_skin.glsl. Step 16i builds this.
#pragma once

#include "formats/models/model.hpp"
#include "lessons/render/float_table.hpp"

/// For each joint: from where a vertex is at rest to where that joint alone would carry it, in the model's space.
inline std::vector<glm::mat4> joint_matrices(const formats::Skin& skin, const std::vector<glm::mat4>& model_from_node) {
    std::vector<glm::mat4> matrices;
    matrices.reserve(skin.joints.size());
    for (std::size_t i = 0; i < skin.joints.size(); ++i) {
        matrices.push_back(model_from_node[skin.joints[i]] * skin.inverse_binds[i]);
    }
    return matrices;
}

/// A table for each skin, with four columns for each joint.
inline std::vector<Texture> joint_tables(const formats::Model& model, const std::vector<glm::mat4>& model_from_node) {
    std::vector<Texture> tables;
    for (const formats::Skin& skin : model.skins) {
        std::vector<glm::vec4> columns;
        for (const glm::mat4& joint : joint_matrices(skin, model_from_node)) {
            columns.insert(columns.end(), {joint[0], joint[1], joint[2], joint[3]});
        }
        tables.push_back(float_table(std::move(columns)));
    }
    return tables;
}

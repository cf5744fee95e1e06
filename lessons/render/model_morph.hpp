// A primitive's morph targets on the GPU, for shaders/include/model_morph.glsl. Step 16j builds this.
#pragma once

#include <algorithm>

#include "common/program.hpp"
#include "formats/models/model.hpp"
#include "lessons/render/float_table.hpp"

/// The targets that have an effect, as pairs of a target's number and its weight: at most the 64 strongest.
inline std::vector<glm::vec2> strongest_targets(const std::vector<float>& weights) {
    constexpr std::size_t most = 64;
    std::vector<glm::vec2> targets;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (weights[i] != 0.0f) targets.emplace_back(i, weights[i]);
    }
    std::ranges::stable_sort(targets, std::greater(), [](glm::vec2 target) { return std::abs(target.y); });
    targets.resize(std::min(targets.size(), most));
    return targets;
}

class MorphTable {
public:
    explicit MorphTable(const formats::Primitive& primitive) : vertices(static_cast<int>(primitive.positions.size())) {
        if (primitive.targets.empty()) return;
        for (const formats::MorphTarget& target : primitive.targets) {
            kinds = std::max(kinds, !target.tangents.empty() ? 3 : !target.normals.empty() ? 2 : 1);
        }
        std::vector<glm::vec4> entries;
        for (const formats::MorphTarget& target : primitive.targets) {
            const std::array arrays{&target.positions, &target.normals, &target.tangents};
            for (int kind = 0; kind < kinds; ++kind) {
                const std::size_t start = entries.size();
                for (const glm::vec3& offset : *arrays.at(kind)) entries.emplace_back(offset, 0.0f);
                entries.resize(start + vertices);  // an array that the target lacks is all zeros
            }
        }
        table = float_table(std::move(entries));
    }

    bool empty() const { return kinds == 0; }

    void bind(Program& program, const std::vector<float>& weights) const {
        const std::vector<glm::vec2> targets = strongest_targets(weights);
        const auto count = static_cast<int>(targets.size());
        program.bind("morph_table", table);
        program.set("morph_vertices", vertices);
        program.set("morph_kinds", kinds);
        program.set("morph_count", count);
        if (count > 0) glUniform2fv(program.location("morph_targets"), count, &targets[0].x);
    }

private:
    int vertices, kinds = 0;
    Texture table;
};

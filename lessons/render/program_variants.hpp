// One pair of shaders, compiled once for each set of features that a model's pieces have. Step 16d builds this.
#pragma once

#include <set>

#include "formats/models/model.hpp"
#include "lessons/render/uniform_block.hpp"

/// The line that turns a feature on, if it is wanted.
inline std::string feature(const std::string& name, bool wanted) {
    return wanted ? "#define " + name + "\n" : "";
}

inline std::string shape_features(const formats::Primitive& primitive) {
    const bool has_faces = primitive.mode >= formats::Mode::triangles;
    return feature("FLAT", primitive.normals.empty() && has_faces) +
           feature("NO_NORMALS", primitive.normals.empty() && !has_faces) +
           feature("VERTEX_COLOURS", !primitive.colours.empty());
}

class ProgramVariants {
public:
    ProgramVariants() = default;
    ProgramVariants(std::string vertex_name, std::string fragment_name, Definitions for_all = {})
        : vertex(std::move(vertex_name)), fragment(std::move(fragment_name)), shared(std::move(for_all)) {
        with("");
        for (const std::string& features : needed_before()) with(features);
    }

    Program& with(const std::string& features) {
        if (!variants.contains(features)) {
            variants.emplace(features, with_blocks(Program(vertex, fragment, {}, {shared.text + features})));
            needed_before().insert(features);
        }
        return variants.at(features);
    }

private:
    /// These are compiled at once, so that a mistake in a saved shader is found while the old one can still be kept.
    std::set<std::string>& needed_before() const {
        static std::map<std::string, std::set<std::string>> by_shaders;
        return by_shaders[vertex + fragment + shared.text];
    }

    std::string vertex, fragment;
    Definitions shared;
    std::map<std::string, Program> variants;
};

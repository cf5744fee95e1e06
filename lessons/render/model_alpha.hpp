// Drawing the pieces of a model that can be seen through. Step 16g builds this.
#pragma once

#include <algorithm>
#include <functional>

#include "lessons/render/bounds.hpp"
#include "lessons/render/model_pieces.hpp"
#include "lessons/render/program_variants.hpp"

enum class Layer { solid, see_through };

inline Layer layer_of(const formats::Material& material) {
    return material.alpha_mode == formats::AlphaMode::blend ? Layer::see_through : Layer::solid;
}

inline std::string alpha_features(const formats::Material& material) {
    return feature("ALPHA_MASK", material.alpha_mode == formats::AlphaMode::mask) +
           feature("ALPHA_BLEND", material.alpha_mode == formats::AlphaMode::blend);
}

struct PrimitiveBounds : Bounds {
    explicit PrimitiveBounds(const formats::Primitive& primitive) {
        for (const glm::vec3& position : primitive.positions) add(position);
    }
};

/// The pieces of one layer, in the order to draw them. `distance` says how far a piece is from the eye.
inline std::vector<ModelPiece> in_order(std::vector<ModelPiece> pieces, const formats::Model& model, Layer layer,
                                        const std::function<float(const ModelPiece&)>& distance) {
    std::erase_if(pieces, [&](const ModelPiece& piece) { return layer_of(model.materials[piece.material]) != layer; });
    if (layer == Layer::see_through) std::ranges::stable_sort(pieces, std::greater(), distance);
    return pieces;
}

/// The far side of a see-through shape goes first.
inline void draw_sides(const GpuPrimitive& primitive, const formats::Material& material, bool mirrored) {
    const bool two_passes = material.double_sided && layer_of(material) == Layer::see_through;
    if (two_passes) draw_faces(primitive, mirrored, GL_FRONT);
    draw_faces(primitive, mirrored, material.double_sided && !two_passes ? GL_NONE : GL_BACK);
}

/// Whatever `draw` draws is laid over the picture, and hides nothing that is drawn after it.
inline void with_blending(const std::function<void()>& draw) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    draw();
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

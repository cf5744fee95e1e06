// The list of a model's draw calls, and which side of their triangles is drawn. Step 16c builds this.
#pragma once

#include "lessons/render/gpu_primitive.hpp"
#include "lessons/render/model_pose.hpp"

/// One primitive, at one of the nodes that show its mesh.
struct ModelPiece {
    int node, mesh, primitive, material;
};

inline std::vector<ModelPiece> pieces_of(const formats::Model& model) {
    std::vector<ModelPiece> pieces;
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        const int mesh = model.nodes[node].mesh;
        if (mesh == formats::none) continue;
        const std::vector<formats::Primitive>& primitives = model.meshes[mesh].primitives;
        for (int i = 0; i < std::ssize(primitives); ++i) pieces.push_back({node, mesh, i, primitives[i].material});
    }
    return pieces;
}

/// Something made from each primitive of a model, once, however many pieces show it.
template <class Made>
class PerPrimitive {
public:
    explicit PerPrimitive(const formats::Model& model) {
        for (const formats::Mesh& mesh : model.meshes)
            made.emplace_back(mesh.primitives.begin(), mesh.primitives.end());
    }

    const Made& operator[](const ModelPiece& piece) const { return made[piece.mesh][piece.primitive]; }

private:
    std::vector<std::vector<Made>> made;
};

/// `hidden` is GL_BACK, GL_FRONT or GL_NONE.
inline void draw_faces(const GpuPrimitive& primitive, bool mirrored, GLenum hidden) {
    glFrontFace(mirrored ? GL_CW : GL_CCW);
    if (hidden != GL_NONE) {
        glEnable(GL_CULL_FACE);
        glCullFace(hidden);
    }
    primitive.draw();
    glDisable(GL_CULL_FACE);
    glCullFace(GL_BACK);
    glFrontFace(GL_CCW);
}

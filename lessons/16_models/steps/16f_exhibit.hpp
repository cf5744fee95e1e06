// A model, and what the GPU needs in order to draw it.
#pragma once

#include "common/program.hpp"
#include "lessons/render/model_materials.hpp"
#include "lessons/render/model_pieces.hpp"
#include "lessons/render/model_tangents.hpp"
#include "lessons/render/program_variants.hpp"

struct View {
    glm::mat4 clip_from_world;
    glm::vec3 eye;

    void use(Program& program) const {
        program.use();
        program.set("clip_from_world", clip_from_world);
        program.set("viewer_position", eye);
    }
};

class Exhibit {
public:
    explicit Exhibit(formats::Model loaded) : model(with_tangents(std::move(loaded))) { set_pose(rest_pose(model)); }

    void set_pose(Pose wanted) {
        pose = std::move(wanted);
        model_from_node = model_from_nodes(model, pose);
    }

    void draw(ProgramVariants& program, const View& view, const glm::mat4& world_from_model) const {
        for (const ModelPiece& piece : pieces) draw_piece(piece, program, view, world_from_model);
    }

private:
    void draw_piece(const ModelPiece& piece, ProgramVariants& variants, const View& view,
                    const glm::mat4& world_from_model) const {
        const formats::Material& material = model.materials[piece.material];
        const glm::mat4 world_from_node = world_from_model * model_from_node[piece.node];
        std::string features = shape_features(model.meshes[piece.mesh].primitives[piece.primitive]);
        features += material_features(material);
        Program& program = variants.with(features);
        view.use(program);
        program.set("world_from_mesh", world_from_node);
        materials.bind(program, material);
        draw_faces(primitives[piece], is_mirrored(world_from_node), material.double_sided ? GL_NONE : GL_BACK);
    }

    formats::Model model;
    std::vector<ModelPiece> pieces = pieces_of(model);
    PerPrimitive<GpuPrimitive> primitives{model};
    ModelMaterials materials{model};
    Pose pose;
    std::vector<glm::mat4> model_from_node;
};

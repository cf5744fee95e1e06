// A model, and what the GPU needs in order to draw it.
#pragma once

#include "common/program.hpp"
#include "lessons/render/model_alpha.hpp"
#include "lessons/render/model_materials.hpp"
#include "lessons/render/model_pieces.hpp"
#include "lessons/render/model_skin.hpp"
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

    const formats::Model& data() const { return model; }

    void set_pose(Pose wanted) {
        pose = std::move(wanted);
        model_from_node = model_from_nodes(model, pose);
        joints = joint_tables(model, model_from_node);
    }

    void draw(ProgramVariants& program, const View& view, const glm::mat4& world_from_model) const {
        const auto distance = [&](const ModelPiece& piece) {
            const glm::vec4 centre = model_from_node[piece.node] * glm::vec4(boxes[piece].centre(), 1.0f);
            return glm::distance(view.eye, glm::vec3(world_from_model * centre));
        };
        const auto draw_layer = [&](Layer layer) {
            for (const ModelPiece& piece : in_order(pieces, model, layer, distance)) {
                draw_piece(piece, program, view, world_from_model);
            }
        };
        draw_layer(Layer::solid);
        with_blending([&] { draw_layer(Layer::see_through); });
    }

private:
    void draw_piece(const ModelPiece& piece, ProgramVariants& variants, const View& view,
                    const glm::mat4& world_from_model) const {
        const formats::Material& material = model.materials[piece.material];
        const glm::mat4 world_from_node = world_from_model * model_from_node[piece.node];
        const int skin = model.nodes[piece.node].skin;
        std::string features = shape_features(model.meshes[piece.mesh].primitives[piece.primitive]);
        features += material_features(material);
        features += alpha_features(material);
        features += feature("SKINNED", skin != formats::none);
        Program& program = variants.with(features);
        view.use(program);
        program.set("world_from_mesh", skin == formats::none ? world_from_node : world_from_model);
        if (skin != formats::none) program.bind("joint_table", joints[skin]);
        materials.bind(program, material);
        draw_sides(primitives[piece], material, is_mirrored(world_from_node));
    }

    formats::Model model;
    std::vector<ModelPiece> pieces = pieces_of(model);
    PerPrimitive<GpuPrimitive> primitives{model};
    PerPrimitive<PrimitiveBounds> boxes{model};
    ModelMaterials materials{model};
    Pose pose;
    std::vector<glm::mat4> model_from_node;
    std::vector<Texture> joints;
};

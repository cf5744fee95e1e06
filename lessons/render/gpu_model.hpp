// A whole model on the GPU, which any fragment shader can draw, in any pose. Step 16k builds this.
#pragma once

#include "lessons/render/model_alpha.hpp"
#include "lessons/render/model_animation.hpp"
#include "lessons/render/model_materials.hpp"
#include "lessons/render/model_morph.hpp"
#include "lessons/render/model_skin.hpp"
#include "lessons/render/model_tangents.hpp"

/// The fragment shader must include surface.glsl.
struct ModelProgram : ProgramVariants {
    ModelProgram() = default;
    explicit ModelProgram(const std::string& fragment_name, const Definitions& definitions = {})
        : ProgramVariants("include/model.vert", fragment_name, definitions) {}
};

struct ModelView {
    glm::mat4 clip_from_world;
    glm::vec3 eye;
};

class GpuModel {
public:
    /// Sets the caller's own uniforms. It is called whenever another variant of the program comes into use.
    using Prepare = std::function<void(Program&)>;

    explicit GpuModel(formats::Model loaded) : model(with_tangents(std::move(loaded))) { set_pose(rest_pose(model)); }

    const formats::Model& data() const { return model; }

    void set_pose(Pose wanted) {
        pose = std::move(wanted);
        model_from_node = model_from_nodes(model, pose);
        joints = joint_tables(model, model_from_node);
    }

    void draw(ProgramVariants& programs, const ModelView& view, const glm::mat4& world_from_model = glm::mat4(1.0f),
              const Prepare& prepare = {}) const {
        glEnable(GL_DEPTH_TEST);
        draw_layer(Layer::solid, programs, view, world_from_model, prepare);
        with_blending([&] { draw_layer(Layer::see_through, programs, view, world_from_model, prepare); });
    }

    /// Leaves the depth test and blending as the caller has set them.
    void draw_layer(Layer layer, ProgramVariants& programs, const ModelView& view,
                    const glm::mat4& world_from_model = glm::mat4(1.0f), const Prepare& prepare = {}) const {
        const auto distance = [&](const ModelPiece& piece) {
            const glm::vec4 centre = model_from_node[piece.node] * glm::vec4(boxes[piece].centre(), 1.0f);
            return glm::distance(view.eye, glm::vec3(world_from_model * centre));
        };
        const Program* in_use = nullptr;
        for (const ModelPiece& piece : in_order(pieces, model, layer, distance)) {
            Program& program = programs.with(features_of(piece));
            if (std::exchange(in_use, &program) != &program) {
                program.use();
                program.set("clip_from_world", view.clip_from_world);
                program.set("viewer_position", view.eye);
                if (prepare) prepare(program);
            }
            draw_piece(piece, program, world_from_model);
        }
    }

private:
    std::string features_of(const ModelPiece& piece) const {
        const formats::Material& material = model.materials[piece.material];
        return shape_features(model.meshes[piece.mesh].primitives[piece.primitive]) + material_features(material) +
               alpha_features(material) + feature("SKINNED", model.nodes[piece.node].skin != formats::none) +
               feature("MORPHED", !morphs[piece].empty());
    }

    void draw_piece(const ModelPiece& piece, Program& program, const glm::mat4& world_from_model) const {
        const formats::Material& material = model.materials[piece.material];
        const glm::mat4 world_from_node = world_from_model * model_from_node[piece.node];
        const int skin = model.nodes[piece.node].skin;
        program.set("world_from_mesh", skin == formats::none ? world_from_node : world_from_model);
        if (skin != formats::none) program.bind("joint_table", joints[skin]);
        if (!morphs[piece].empty()) morphs[piece].bind(program, pose[piece.node].morph_weights);
        materials.bind(program, material);
        draw_sides(primitives[piece], material, is_mirrored(world_from_node));
    }

    formats::Model model;
    std::vector<ModelPiece> pieces = pieces_of(model);
    PerPrimitive<GpuPrimitive> primitives{model};
    PerPrimitive<PrimitiveBounds> boxes{model};
    PerPrimitive<MorphTable> morphs{model};
    ModelMaterials materials{model};
    Pose pose;
    std::vector<glm::mat4> model_from_node;
    std::vector<Texture> joints;
};

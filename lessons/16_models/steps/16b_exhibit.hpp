// A model, and what the GPU needs in order to draw it.
#pragma once

#include "common/program.hpp"
#include "lessons/render/gpu_primitive.hpp"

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
    explicit Exhibit(formats::Model loaded) : model(std::move(loaded)) {
        for (const formats::Mesh& mesh : model.meshes) {
            for (const formats::Primitive& primitive : mesh.primitives) primitives.emplace_back(primitive);
        }
    }

    void draw(Program& program, const View& view, const glm::mat4& world_from_model) const {
        view.use(program);
        program.set("world_from_mesh", world_from_model);
        for (const GpuPrimitive& primitive : primitives) primitive.draw();
    }

private:
    formats::Model model;
    std::vector<GpuPrimitive> primitives;
};

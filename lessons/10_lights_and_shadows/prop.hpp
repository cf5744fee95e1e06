// One object on the set: a shape, where it stands, and what it is made of.
#pragma once

#include "common/mesh.hpp"
#include "common/program.hpp"
#include "lessons/10_lights_and_shadows/finishes.hpp"
#include "lessons/render/placed.hpp"

struct Prop {
    std::string name;
    const Mesh* mesh = nullptr;
    glm::mat4 world_from_model{1.0f};
    Finish finish;
    glm::ivec2 mask_size{96, 64};  ///< texels that are enough to hold the shadows on it
    bool casts = true, receives = true;

    bool operator==(const Prop&) const = default;

    /// For a program that only needs to know where the surface is.
    void draw_shape(Program& program) const {
        program.set("world_from_model", world_from_model);
        mesh->draw();
    }

    /// For one that needs its normals too.
    void draw_surface(Program& program) const {
        program.set("normal_matrix", glm::transpose(glm::inverse(glm::mat3(world_from_model))));
        draw_shape(program);
    }
};

using Props = std::vector<Prop>;

// Draws the four sides of each slab.
#pragma once

#include "lessons/12_gravity_gallery/lamps.hpp"
#include "lessons/12_gravity_gallery/photographs.hpp"

inline float thickness_metres(const Box& box) {
    return std::min(0.13f, 0.4f * std::min(box.half_size.x, box.half_size.y));
}

inline Mesh make_rim() {
    struct Vertex {
        glm::vec3 position, normal;
    };
    std::vector<Vertex> vertices;
    for (const glm::vec3 out : {glm::vec3(1, 0, 0), glm::vec3(0, 1, 0), glm::vec3(-1, 0, 0), glm::vec3(0, -1, 0)}) {
        const glm::vec3 along(-out.y, out.x, 0.0f), back(0.0f, 0.0f, -1.0f);
        for (const glm::vec3 corner : {-along, back - along, along, along, back - along, back + along}) {
            vertices.push_back({out + corner, out});
        }
    }
    return {vertices, {3, 3}};
}

struct Sides {
    void load_shaders() { program = Program("12_gravity_gallery/sides.vert", "12_gravity_gallery/sides.frag"); }

    void draw(const Stage& stage, const std::vector<Exhibit>& exhibits) {
        glEnable(GL_CULL_FACE);
        start_lit(program, stage);
        for (const Exhibit& exhibit : exhibits) {
            const Box& box = *exhibit.slab.box;
            program.set("frame_colour", exhibit.frame_colour);
            program.set("world_from_model", matrix_for(box.shown));
            program.set("extent", glm::vec3(box.half_size, thickness_metres(box)));
            rim.draw();
        }
        glDisable(GL_CULL_FACE);
    }

    Program program;
    Mesh rim = make_rim();
};

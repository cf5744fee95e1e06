// The ground above the water.
#pragma once

#include "common/mesh.hpp"
#include "lessons/09_water/island.hpp"
#include "lessons/09_water/shape_map.hpp"
#include "lessons/render/grid.hpp"
#include "lessons/render/uniform_block.hpp"

class Land {
public:
    explicit Land(Island surveyed) : island(std::move(surveyed)) {
        shape = shape_map(island.heights, island.cell_metres);
        constexpr int squares = 128;
        std::vector<glm::vec3> corners;
        for (const glm::vec2 point : grid_points(squares, squares)) {
            corners.push_back(island.position(point * static_cast<float>(island.nodes() - 1)));
        }
        mesh = Mesh(corners, {3}, grid_indices(squares, squares));
    }

    void load_shaders() { program = with_blocks(Program("09_water/land.vert", "09_water/steps/09i_land.frag")); }

    /// For any program that asks about the ground.
    void bind_maps(Program& user) const {
        user.bind("shape_map", shape);
        user.set("cell_metres", island.cell_metres);
    }

    void draw() {
        program.use();
        bind_maps(program);
        glEnable(GL_CULL_FACE);
        mesh.draw();
        glDisable(GL_CULL_FACE);
    }

    Island island;

private:
    Texture shape;
    Mesh mesh{std::vector<glm::vec3>(), {3}};
    Program program;
};

// The ground above the water.
#pragma once

#include "common/mesh.hpp"
#include "lessons/09_water/chart.hpp"
#include "lessons/09_water/detail.hpp"
#include "lessons/09_water/gullies.hpp"
#include "lessons/09_water/island.hpp"
#include "lessons/09_water/shape_map.hpp"
#include "lessons/render/uniform_block.hpp"

class Land {
public:
    /// `gullies` is how far they move the ground: at 0 they are only in the lighting, and at 1 as deep as they look.
    Land(Island surveyed, float gullies) : island(std::move(surveyed)) {
        const HeightGrid carved = with_gullies(island);
        shape = shape_map(carved, island.cell_metres);
        for (std::size_t i = 0; i < carved.metres.size(); ++i) {
            island.heights.metres[i] = glm::mix(island.heights.metres[i], carved.metres[i], gullies);
        }
        mesher = Mesher(island.heights);
    }

    void load_shaders() { program = with_blocks(Program("09_water/land.vert", "09_water/steps/09o_land.frag")); }

    /// For any program that asks about the ground.
    void bind_maps(Program& user, const Texture& noise) const {
        user.bind("noise_tile", noise);
        user.set("tree_line", island.tree_line_metres);
        user.bind("shape_map", shape);
        chart.bind(user);
    }

    void draw(const Scene& scene, bool wireframe, const Texture& noise) {
        const std::vector<glm::vec3> corners = choose_triangles(island, mesher, scene);
        mesh.set_vertices(wireframe ? edges_of(corners) : corners, GL_STREAM_DRAW);
        program.use();
        bind_maps(program, noise);
        glEnable(GL_CULL_FACE);
        mesh.draw(wireframe ? GL_LINES : GL_TRIANGLES);
        glDisable(GL_CULL_FACE);
    }

    Island island;
    Mesher mesher;
    Chart chart;

private:
    Texture shape;
    Mesh mesh{std::vector<glm::vec3>(), {3}};
    Program program;
};

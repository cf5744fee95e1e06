// A coarse fan, whose squares the GPU cuts into triangles.
#pragma once

#include "common/error.hpp"
#include "lessons/render/grid.hpp"
#include "lessons/render/stages.hpp"

inline Program tessellated_sea() {
    if (!context.compute) throw Error("this step needs desktop OpenGL 4.3, which " + context.renderer + " lacks");
    return link_stages({{GL_VERTEX_SHADER, "22_ocean/patch.vert"},
                        {GL_TESS_CONTROL_SHADER, "22_ocean/patch.tesc"},
                        {GL_TESS_EVALUATION_SHADER, "22_ocean/patch.tese"},
                        {GL_FRAGMENT_SHADER, "22_ocean/sea.frag"}});
}

class Patches {
public:
    void draw(bool as_lines) const {
        glPatchParameteri(GL_PATCH_VERTICES, 4);
        glPolygonMode(GL_FRONT_AND_BACK, as_lines ? GL_LINE : GL_FILL);
        mesh.draw(GL_PATCHES);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }

private:
    static constexpr std::uint32_t columns = 24, rows = 48;

    static std::vector<std::uint32_t> corners() {
        std::vector<std::uint32_t> indices;
        for (std::uint32_t square = 0; square < columns * rows; ++square) {
            const std::uint32_t first = square + square / columns;
            indices.insert(indices.end(), {first, first + 1, first + columns + 1, first + columns + 2});
        }
        return indices;
    }

    Mesh mesh{grid_points(columns, rows), {2}, corners()};
};

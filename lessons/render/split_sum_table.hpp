// How much light facets reflect, by angle and roughness. It is the same for every sky. Step 18i builds this.
#pragma once

#include "common/framebuffer.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"

class SplitSumTable {
public:
    SplitSumTable() {
        Program program("include/full_screen.vert", "include/split_sum.frag");
        program.use();
        program.set("last_texel", side - 1.0f);
        table.bind();
        glDisable(GL_BLEND);
        full_screen_triangle().draw();
    }

    /// For split_sum.glsl.
    void bind(Program& program) const { program.bind("split_sum_table", table.colour); }

private:
    static constexpr int side = 64;
    Framebuffer table{glm::ivec2(side), GL_RGBA16F};
};

// Fills whatever pixels are left once all else is drawn.
#pragma once

#include "common/mesh.hpp"
#include "lessons/render/uniform_block.hpp"

class Sky {
public:
    void load_shaders() { program = with_blocks(Program("09_water/sky.vert", "09_water/steps/09e_sky.frag")); }

    void draw() {
        glDepthFunc(GL_LEQUAL);  // the sky's depth is 1, the same as a cleared pixel's
        program.use();
        triangle.draw();
    }

private:
    Program program;
    Mesh triangle = full_screen_triangle();
};

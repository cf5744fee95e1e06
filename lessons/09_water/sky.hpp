// Fills whatever pixels are left once all else is drawn.
#pragma once

#include "common/mesh.hpp"
#include "common/texture.hpp"
#include "lessons/render/uniform_block.hpp"

class Sky {
public:
    void load_shaders() { program = with_blocks(Program("09_water/sky.vert", "09_water/sky.frag")); }

    void draw(const Texture& noise) {
        glDepthFunc(GL_LEQUAL);  // the sky's depth is 1, the same as a cleared pixel's
        program.use();
        program.bind("noise_tile", noise);
        triangle.draw();
    }

private:
    Program program;
    Mesh triangle = full_screen_triangle();
};

// A finished picture on its way to the window, to be stretched and to have its edges smoothed. Step 17j builds this.
#pragma once

#include "common/program.hpp"
#include "lessons/render/float_target.hpp"

class Print {
public:
    void load_shaders() {
        stretch = Program("include/full_screen.vert", "include/stretch.frag");
        smooth = Program("include/full_screen.vert", "include/fxaa.frag");
    }

    /// Sends drawing here. Write sRGB-encoded colour, with its brightness in alpha.
    void bind(glm::ivec2 size) {
        if (paper.size() != size) paper = Framebuffer(size, GL_RGBA8);
        paper.bind();
    }

    /// Stretches the picture over the viewport of whichever framebuffer is bound.
    void draw(bool fxaa) {
        Program& program = fxaa ? smooth : stretch;
        program.use();
        program.bind("picture", paper.colour);
        cover_viewport(triangle);
    }

private:
    Framebuffer paper;
    Program stretch, smooth;
    Mesh triangle = full_screen_triangle();
};
